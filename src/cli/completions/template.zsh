#compdef xarcade @GAMES@
# Completions for xarcade and its games, from `xarcade completions zsh`.

_xarcade_files() { _files }
_xarcade_directories() { _files -/ }
_xarcade_logins() { _users }

# Each argument is WORD or WORD:HELP. Options are offered once a sign is typed.
_xarcade_words() {
    local -a offers=("$@")
    [[ -n $PREFIX ]] || offers=(${offers:#[-+]*})
    _describe word offers
}

_xarcade() {
    local command=xarcade word before=$compstate[nmatches]
    for word in ${words[1]:t} ${words[2,CURRENT-1]}; do
        case "$command $word" in
    @PATHS@) command+=" $word" ;;
        esac
    done
    case $command:$words[CURRENT-1] in
@ARMS@
    esac
    ((compstate[nmatches] > before))
}

# It may be loaded from $fpath, or sourced.
if [[ $funcstack[1] == _xarcade ]]; then
    _xarcade "$@"
else
    compdef _xarcade xarcade @GAMES@
fi
