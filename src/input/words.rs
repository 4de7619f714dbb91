//! The names of keys, as a keyboard prints them.

use crate::base::messages;

messages! {
    CONTROL "key_control" = "Ctrl";
    ALT "key_alt" = "Alt";
    SHIFT "key_shift" = "Shift";
    SPACE "key_space" = "Space";
    BACKSPACE "key_backspace" = "Backspace";
    RETURN "key_return" = "Return";
    ENTER "key_enter" = "Enter";
    ESCAPE "key_escape" = "Escape";
    TAB "key_tab" = "Tab";
    PAUSE "key_pause" = "Pause";
    INSERT "key_insert" = "Insert";
    DELETE "key_delete" = "Delete";
    HOME "key_home" = "Home";
    END "key_end" = "End";
    PAGE_UP "key_page_up" = "Page Up";
    PAGE_DOWN "key_page_down" = "Page Down";
    LEFT "key_left" = "Left";
    RIGHT "key_right" = "Right";
    UP "key_up" = "Up";
    DOWN "key_down" = "Down";
    LEFT_CONTROL "key_left_control" = "Control L";
    RIGHT_CONTROL "key_right_control" = "Control R";
    LEFT_SHIFT "key_left_shift" = "Shift L";
    RIGHT_SHIFT "key_right_shift" = "Shift R";
    KEYPAD "key_pad" = "Pad {key}";
}
