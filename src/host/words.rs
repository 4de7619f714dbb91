//! What is said of another of our programs that has failed. `{messages}` is the end of its stderr.

use crate::base::messages;

messages! {
    ENDED_BY_SIGNAL "ended_by_signal" = "The program was ended by {signal}.\n{messages}";
    ENDED_WITH_STATUS "ended_with_status" = "The program ended with status {status}.\n{messages}";
}
