# Completions for xarcade and its games, from `xarcade completions fish`.

function _xarcade_files
    __fish_complete_path (commandline -ct)
end

function _xarcade_directories
    __fish_complete_directories (commandline -ct)
end

function _xarcade_logins
    __fish_complete_users
end

# Each argument is WORD or WORD:HELP. Options are offered once a sign is typed.
function _xarcade_words
    set -l typed (commandline -ct)
    test -n "$typed"; or set argv (string match -rv -- '^[-+]' $argv)
    string replace -- : \t $argv
end

function _xarcade
    set -l words (commandline -opc)
    set -l path xarcade
    for word in (string replace -r -- '.*/' '' $words[1]) $words[2..]
        switch "$path $word"
            case @PATHS@
                set path "$path $word"
        end
    end
    switch "$path:$words[-1]"
@ARMS@
    end
end

for name in xarcade @GAMES@
    complete -c $name -e
    complete -c $name -f -a '(_xarcade)'
end
