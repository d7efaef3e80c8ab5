#!/usr/bin/env bash
#SBATCH --job-name=pincheck-fuzz
#SBATCH --output=logs/shard-%a.log
#SBATCH --open-mode=append
#SBATCH --requeue
# One shard of a campaign. Slurm's SIGTERM makes pincheck save and stop; a requeued task has the same
# number, so it resumes the same shard. The arguments are as they were typed in FOLDER.
# usage: shard.sbatch PINCHECK DIR SHARDS TIME FOLDER [ARGUMENT...]
cd "$5" || exit 3
exec "$1" fuzz run "$2" --shard "$SLURM_ARRAY_TASK_ID/$3" --time "$4" --jobs "${SLURM_CPUS_PER_TASK:-1}" "${@:6}"
