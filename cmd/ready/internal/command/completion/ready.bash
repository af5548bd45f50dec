# bash completion for ready
_ready() {
  local word=${COMP_WORDS[COMP_CWORD]}
  mapfile -t COMPREPLY < <(ready --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" "$word")
  if [[ ${COMPREPLY[0]-} == :files ]]; then
    mapfile -t COMPREPLY < <(printf '%s\n' "${COMPREPLY[@]:1}" | grep .; compgen -f -- "$word")
    compopt -o filenames 2>/dev/null
  fi
}
complete -F _ready ready
