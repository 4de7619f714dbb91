# Completions for xarcade and its games, from `xarcade completions bash`.

_xarcade_add() { mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@" -- "$current"); }
_xarcade_files() { compopt -o filenames 2>/dev/null; _xarcade_add -f; }
_xarcade_directories() { compopt -o filenames 2>/dev/null; _xarcade_add -d; }
_xarcade_logins() { _xarcade_add -u; }

# Options are offered once a sign is typed.
_xarcade_words() {
    local word
    for word; do
        [[ $word != "$current"* || (-z $current && $word == [-+]*) ]] || COMPREPLY+=("$word")
    done
}

_xarcade() {
    local current=$2 previous=$3 command=xarcade word
    COMPREPLY=()
    for word in "${1##*/}" "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case "$command $word" in
    @PATHS@) command+=" $word" ;;
        esac
    done
    case $command:$previous in
@ARMS@
    esac
}

complete -F _xarcade xarcade @GAMES@
