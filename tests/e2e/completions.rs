//! The installed completions, in the shells themselves.

use crate::harness::{Home, Output};

/// Each prints what is offered for the command line in `$LINE`, one to a line.
const BASH: &str = r#"
    read -ra COMP_WORDS <<<"$LINE"
    [[ $LINE != *' ' ]] || COMP_WORDS+=('')
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    . "p/share/bash-completion/completions/${COMP_WORDS[0]}"
    [[ $(complete -p "${COMP_WORDS[0]}") =~ -F\ ([a-z_]+) ]]
    "${BASH_REMATCH[1]}" "${COMP_WORDS[0]}" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    printf '%s\n' "${COMPREPLY[@]}""#;
const FISH: &str = r#"
    set fish_complete_path $PWD/p/share/fish/vendor_completions.d
    set PATH $PWD/p/bin $PATH
    complete -C $LINE"#;
/// Zsh completes only on a terminal. There Tab inserts every match, and Return prints the line.
const ZSH: &str = r#"
    zmodload zsh/zpty
    cat >.zshrc <<'END'
    fpath=($PWD/p/share/zsh/site-functions $fpath)
    autoload compinit && compinit -u
    insert_all() { _main_complete; compstate[insert]=all }
    zle -C insert_all complete-word insert_all
    report() { print -l -- ${=${BUFFER#${LINE% *}}} >offers; exit }
    zle -N report
    bindkey '^I' insert_all '^M' report '^J' report
    PS1=ready TMOUT=60
END
    zpty shell zsh -di
    zpty -r shell seen '*ready*'
    zpty -w shell $LINE$'\t'
    zpty -r shell >/dev/null
    cat offers"#;

const CASES: [(&str, &[&str]); 10] = [
    ("xarcade sc", &["scores"]),
    ("xarcade xmr", &["xmred", "xmris"]),
    ("xarcade scores --dr", &["--dry-run"]),
    ("xarcade scores --game xmris expire --a", &["--all"]),
    ("xarcade scores remove --game wb", &["wbtris"]),
    ("xarcade completions ", &["bash", "fish", "zsh"]),
    ("xarcade xmris +disp", &["+display"]),
    ("xmsit -visual Static", &["StaticColor", "StaticGray"]),
    ("wbtris -replay my.", &["my.rec"]),
    ("xminesweep -nc", &["-ncH", "-ncW"]),
];

fn assert_completes(shell: &str, script: &str) {
    let home = Home::new();
    home.run(&["install", "--prefix", "p"]).clean();
    home.write("my.rec", "");
    for (line, expected) in CASES {
        let mut command = home.program(shell);
        let text = Output::of(command.args(["-c", script]).env("LINE", line)).clean();
        let mut offers: Vec<_> = text
            .lines()
            .filter_map(|it| it.split('\t').next())
            .collect();
        offers.sort();
        assert_eq!(offers, expected, "{line}");
    }
    let printed = home.run(&["completions", shell]).clean();
    assert!(printed.contains(&format!("xarcade completions {shell}")));
}

#[test]
fn bash() {
    assert_completes("bash", BASH);
}

#[test]
fn zsh() {
    assert_completes("zsh", ZSH);
}

#[test]
fn fish() {
    assert_completes("fish", FISH);
}
