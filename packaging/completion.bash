# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Completes ibscope and ibscope-cli from their own help.

_ibscope() {
    local program=$1 current=$2 previous=$3 commands word command=() choices
    commands=$(LC_ALL=C "$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\) .*/\1/p')
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if ((${#command[@]} == 0)) && grep -qxF -e "$word" <<<"$commands"; then command=("$word"); fi
    done

    if [[ $previous == -C || $previous == --Ca ]]; then
        choices=$(ls /sys/class/infiniband 2>/dev/null)
    elif [[ $current == -* ]]; then
        choices=$(LC_ALL=C "$program" "${command[@]}" --help | sed -n 's/^ \{2,6\}\(-., \)\{0,1\}\(--[A-Za-z-]*\).*/\2/p')
    elif ((${#command[@]} == 0)); then
        choices=$commands
    fi
    mapfile -t COMPREPLY < <(compgen -W "${choices:-}" -- "$current")
}

complete -o default -F _ibscope ibscope ibscope-cli
