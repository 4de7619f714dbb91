//! `xarcade completions`. Each shell has a template, with the same three gaps for generated lines.
//!
//! A script first follows the words so far to a command's path, such as `xarcade scores remove`. It
//! then offers the values of the option before the cursor, or else that command's own words.

mod grammar;

use crate::games;
use grammar::{Command, Values};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Shell {
    Bash,
    Zsh,
    Fish,
}

/// The names that the binary is started by, but for its own.
pub fn game_names() -> impl Iterator<Item = &'static str> {
    games::ALL.iter().flat_map(|it| it.names).copied()
}

impl Shell {
    pub fn script(self) -> String {
        let template = match self {
            Self::Bash => include_str!("template.bash"),
            Self::Zsh => include_str!("template.zsh"),
            Self::Fish => include_str!("template.fish"),
        };
        let commands = grammar::all();
        let paths: Vec<_> = commands.iter().map(|it| it.path.clone()).collect();
        let arms: String = commands.iter().map(|it| self.arms(it)).collect();
        template
            .replace("@GAMES@", &game_names().collect::<Vec<_>>().join(" "))
            .replace("@PATHS@", &self.patterns(&paths))
            .replace("@ARMS@\n", &arms)
    }

    /// The arms of a `case` on `PATH:PREVIOUS_WORD`.
    fn arms(self, command: &Command) -> String {
        let mut groups: Vec<(&Values, Vec<String>)> = Vec::new();
        for (option, values) in &command.values {
            let pattern = format!("{}:{option}", command.path);
            match groups.iter_mut().find(|it| it.0 == values) {
                Some((_, patterns)) => patterns.push(pattern),
                None => groups.push((values, vec![pattern])),
            }
        }
        let mut text = String::new();
        for (values, patterns) in groups {
            text += &self.arm(&self.patterns(&patterns), &[self.offer(values)]);
        }
        let any_word = match self {
            Self::Bash | Self::Zsh => self.quote(&format!("{}:", command.path)) + "*",
            Self::Fish => self.quote(&format!("{}:*", command.path)),
        };
        let words = command.words.iter().map(|(word, help)| match self {
            Self::Bash => self.quote(word),
            Self::Zsh | Self::Fish => self.quote(&format!("{word}:{help}")),
        });
        let words = words.collect::<Vec<_>>().join(" \\\n            ");
        let offers = [
            format!("_xarcade_words {words}"),
            self.offer(&command.operands),
        ];
        text + &self.arm(&any_word, &offers)
    }

    fn arm(self, patterns: &str, commands: &[String]) -> String {
        let commands = commands.iter().filter(|it| !it.is_empty());
        let body: String = commands.map(|it| format!("        {it}\n")).collect();
        match self {
            Self::Bash | Self::Zsh => format!("    {patterns})\n{body}        ;;\n"),
            Self::Fish => format!("    case {patterns}\n{body}"),
        }
    }

    fn patterns(self, patterns: &[String]) -> String {
        let quoted: Vec<_> = patterns.iter().map(|it| self.quote(it)).collect();
        quoted.join(match self {
            Self::Bash | Self::Zsh => " | \\\n    ",
            Self::Fish => " \\\n        ",
        })
    }

    /// A call of one of the template's functions.
    fn offer(self, values: &Values) -> String {
        match values {
            Values::Unknown => String::new(),
            Values::Choices(choices) => {
                let quoted: Vec<_> = choices.iter().map(|it| self.quote(it)).collect();
                format!("_xarcade_words {}", quoted.join(" "))
            }
            Values::Files => "_xarcade_files".into(),
            Values::Directories => "_xarcade_directories".into(),
            Values::Logins => "_xarcade_logins".into(),
        }
    }

    fn quote(self, text: &str) -> String {
        match self {
            Self::Bash | Self::Zsh => format!("'{}'", text.replace('\'', r"'\''")),
            Self::Fish => format!("'{}'", text.replace('\\', r"\\").replace('\'', r"\'")),
        }
    }
}
