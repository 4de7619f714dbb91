//! A match against another user: beginning and leaving it, and keeping in step with their program.

use super::requester::{Reply, Requester};
use super::{App, Midend};
use crate::base::report;
use crate::games::connect::dialogs::{Choice, TwoDisplays};
use crate::games::connect::remote::protocol::{Fault, Message, Request, Step};
use crate::games::connect::remote::{
    Account, Connector, Consent, Effect, Event, Peer, Role, Writer,
};
use crate::games::connect::rules::{Action, Setup};
use crate::games::connect::words;
use crate::host::midend::{After, Game as _, Modal, Phase};
use crate::input::Input;
use crate::ui::{self, Dialog};

pub struct Remote {
    peer: Peer,
    /// Not yet open while a saved match is on offer.
    connector: Option<Connector>,
    writer: Option<Writer>,
    /// What the player was last told of, which is not said again until the two have met.
    fault: Option<Fault>,
    has_withdrawn: bool,
    /// The column to play once our request to go back is granted.
    next_drop: Option<usize>,
}

impl Remote {
    fn send(&self, message: &Message) {
        self.writer.iter().for_each(|writer| writer.send(message));
    }

    fn about(&self, message: crate::base::Message) -> String {
        message.with("name", &self.peer.other.login).text()
    }
}

impl Modal<App> for TwoDisplays {
    fn window(&self) -> &dyn Dialog {
        &self.form
    }

    fn input(&mut self, input: &Input, _: &mut App, midend: &mut Midend) -> After {
        match TwoDisplays::input(self, input) {
            None => return After::Stay,
            Some(Choice::Cancel) => {}
            Some(Choice::Meet(other, role)) => {
                midend.after_confirming(move |app, midend| app.meet(other, role, midend));
            }
        }
        After::Close
    }

    fn woken(&mut self, _: &mut Midend) -> After {
        self.refresh();
        After::Stay
    }
}

fn steps(midend: &Midend) -> Vec<Step> {
    midend.actions().filter_map(Step::of).collect()
}

impl App {
    pub(super) fn peer(&self) -> Option<&Peer> {
        self.remote.as_ref().map(|remote| &remote.peer)
    }

    pub(super) fn open_two_displays(&self, midend: &mut Midend) {
        let theme = &midend.theme;
        let Some(remote) = &self.remote else {
            return midend.open(TwoDisplays::new(theme, self.waker.clone()));
        };
        let question = ui::question(
            theme,
            &words::TWO_DISPLAYS.plain(),
            &remote.about(words::LEAVE_QUESTION),
            ((), words::LEAVE.text()),
            words::CANCEL.text(),
        );
        midend.ask(question, |app, midend| {
            app.remote = None;
            midend.new_game(app.setup());
        });
    }

    /// Goes on with the match on the board if that is against `other`, and else begins one.
    pub(super) fn meet(&mut self, other: Account, role: Role, midend: &mut Midend) {
        let peer = Peer::new(Account::own(), other, role);
        if (midend.rules().remote()).is_none_or(|it| it.login != peer.other.login) {
            let Setup {
                board, beginner, ..
            } = self.config.setup;
            midend.new_game(peer.setup(board, beginner));
        }
        self.remote = Some(Remote {
            peer,
            connector: None,
            writer: None,
            fault: None,
            has_withdrawn: false,
            next_drop: None,
        });
    }

    /// Sends the stone that is about to be played. Playing on refuses a request.
    pub(super) fn send_drop(&mut self, column: usize, midend: &mut Midend) {
        self.answer(Reply::Close, midend);
        self.remote
            .iter()
            .for_each(|it| it.send(&Message::Drop(column)));
    }

    /// To ask for what the other player has asked for is to agree.
    pub(super) fn request(&mut self, request: Request, midend: &mut Midend) {
        if self.peer().and_then(Peer::consent) == Some(Consent::Wanted(request)) {
            return self.answer(Reply::Agree, midend);
        }
        if self.peer().is_some_and(Peer::is_ready) {
            self.answer(Reply::Close, midend);
        }
        if let Some(remote) = self.remote.as_mut().filter(|it| it.peer.is_ready()) {
            let message = remote.peer.ask(request, steps(midend).len());
            remote.send(&message);
            (remote.has_withdrawn, remote.next_drop) = (false, None);
        }
    }

    pub(super) fn ask_to_go_on_from(
        &mut self,
        stones: usize,
        column: Option<usize>,
        midend: &mut Midend,
    ) {
        self.request(Request::GoTo(stones), midend);
        if let Some(remote) = &mut self.remote {
            remote.next_drop = column;
        }
    }

    /// Answers the other player's request, or withdraws our own.
    pub(super) fn answer(&mut self, reply: Reply, midend: &mut Midend) {
        let Some(remote) = &mut self.remote else {
            return;
        };
        match (remote.peer.take_request(), reply) {
            (Some(request), Reply::Agree) => {
                remote.send(&Message::Agree);
                self.take_step(request.into(), midend);
            }
            (Some(_), Reply::Close) => remote.send(&Message::Refuse),
            (None, _) if remote.peer.consent().is_some() && !remote.has_withdrawn => {
                remote.send(&Message::Withdraw);
                remote.has_withdrawn = true;
            }
            (None, _) => {}
        }
    }

    fn take_step(&mut self, step: Step, midend: &mut Midend) {
        match step {
            Step::NewGame => self.next_game(midend),
            Step::Drop(_) | Step::GoTo(_) => self.perform(step.action(), midend),
        }
    }

    /// Does all that the other program has brought about.
    pub(super) fn follow_remote(&mut self, midend: &mut Midend) {
        if midend.is_offering() || midend.phase() == Phase::Watching {
            return;
        }
        // The player has turned down the saved match.
        self.remote.take_if(|_| midend.rules().remote().is_none());
        let Some(remote) = &mut self.remote else {
            return self.go_on_alone(midend);
        };
        let events = match &remote.connector {
            Some(connector) => connector.take_events(),
            None => {
                match Connector::open(remote.peer.other.uid, remote.peer.role, self.waker.clone()) {
                    Ok(connector) => remote.connector.insert(connector).take_events(),
                    Err(error) => vec![Event::Failed(error)],
                }
            }
        };
        for event in events {
            self.take_event(event, midend);
        }
        self.show_consent(midend);
    }

    /// A match that has lost its other display, as in a replay, goes on at this one.
    fn go_on_alone(&mut self, midend: &mut Midend) {
        let mut setup = midend.rules().setup().clone();
        if setup.remote.take().is_some() {
            self.perform(Action::Configure(setup.into()), midend);
        }
    }

    fn take_event(&mut self, event: Event, midend: &mut Midend) {
        let Some(remote) = &mut self.remote else {
            return;
        };
        match event {
            Event::NotInvited => {
                let login = &remote.peer.other.login;
                report::warn(format!(
                    "{login} has not invited you; waiting for an invitation"
                ));
            }
            Event::Connected { writer, is_caller } => {
                writer.send(
                    &remote
                        .peer
                        .connect(is_caller, midend.rules(), &steps(midend)),
                );
                remote.writer = Some(writer);
            }
            Event::Received(message) => {
                match remote.peer.receive(message, midend.rules(), &steps(midend)) {
                    Ok(effect) => self.take_effect(effect, midend),
                    Err(fault) => self.disconnect(fault, midend),
                }
            }
            // We have disconnected, and said why.
            Event::Lost(Fault::Left) if remote.writer.is_none() => {}
            Event::Lost(fault) => self.disconnect(fault, midend),
            Event::Failed(error) => {
                let login = &remote.peer.other.login;
                midend.warn_of(words::UNREACHABLE.with("login", login).with("cause", error));
                self.remote = None;
                self.go_on_alone(midend);
            }
        }
    }

    fn take_effect(&mut self, effect: Effect, midend: &mut Midend) {
        let Some(remote) = &mut self.remote else {
            return;
        };
        match effect {
            Effect::None => {}
            Effect::Reply(message) => remote.send(&message),
            Effect::Take(step @ Step::GoTo(_)) => {
                let column = remote.next_drop.take().filter(|_| !remote.has_withdrawn);
                self.take_step(step, midend);
                column.into_iter().for_each(|it| self.drop_into(it, midend));
            }
            Effect::Take(step) => self.take_step(step, midend),
            Effect::Refused if remote.has_withdrawn => {}
            Effect::Refused => {
                let text = remote.about(words::NOT_AGREED);
                self.tell(text, midend);
            }
            Effect::Joined(setup, steps) => {
                (remote.fault, self.requester) = (None, None);
                setup.into_iter().for_each(|setup| midend.new_game(setup));
                for step in &steps {
                    midend.act(&step.action());
                }
                self.position_changed(midend);
            }
        }
    }

    fn disconnect(&mut self, fault: Fault, midend: &Midend) {
        let Some(remote) = &mut self.remote else {
            return;
        };
        remote.writer.take().inspect(Writer::close);
        remote.peer.disconnect();
        if remote.fault.replace(fault) == Some(fault) {
            return;
        }
        let message = match fault {
            Fault::Left => words::HAS_LEFT,
            Fault::Stalled => words::HAS_STALLED,
            Fault::OtherVersion(_) => words::OTHER_VERSION,
            _ => words::PEER_FAULT,
        };
        if fault != Fault::Left {
            report::warn(format!(
                "the program of {} {fault}",
                remote.peer.other.login
            ));
        }
        let text = remote.about(message);
        self.tell(text, midend);
    }

    /// A request has its requester for as long as it stands.
    fn show_consent(&mut self, midend: &Midend) {
        let consent = self.peer().and_then(Peer::consent);
        if consent == self.requester.as_ref().and_then(|it| it.consent) {
            return;
        }
        let layout = self.controls.layout;
        self.requester = self.remote.as_ref().zip(consent).map(|(remote, consent)| {
            let text = match consent {
                Consent::Awaited(_) => remote.about(words::AWAITING_CONSENT),
                Consent::Wanted(Request::NewGame) => remote.about(words::ASKS_NEW_GAME),
                Consent::Wanted(Request::GoTo(stones)) => {
                    let (name, count) =
                        (&remote.peer.other.login, midend.rules().stones() - stones);
                    words::ASKS_BACK
                        .with("name", name)
                        .with("count", count)
                        .text()
                }
            };
            Requester::new(text, Some(consent), layout, midend)
        });
    }
}
