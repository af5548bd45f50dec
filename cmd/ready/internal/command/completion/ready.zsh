#compdef ready
_ready() {
  local -a found
  found=(${(f)"$(ready --complete "${(@)words[2,CURRENT]}")"})
  if [[ $found[1] == :files ]]; then
    shift found
    _files
  fi
  compadd -a found
}
if [[ $funcstack[1] == _ready ]]; then _ready "$@"; else compdef _ready ready; fi
