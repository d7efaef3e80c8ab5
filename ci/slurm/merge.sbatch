#!/usr/bin/env bash
#SBATCH --job-name=pincheck-merge
#SBATCH --output=logs/merge.log
# Adds a campaign to RESULT, which may gather many, prints the state of the whole, and writes its page.
# usage: merge.sbatch PINCHECK RESULT DIR
"$1" fuzz merge "$2" "$3" && exec "$1" fuzz report "$2"
