#!/usr/bin/env bash
#SBATCH --job-name=pincheck-merge
#SBATCH --output=logs/merge.log
# Adds a campaign to RESULT, which may gather many, and prints the state of the whole.
# usage: merge.sbatch PINCHECK RESULT DIR
exec "$1" fuzz merge "$2" "$3"
