// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/process.h"

namespace ibscope::test {

/// Debian's slurmctld on loopback, with a slurmd each for gpu001 and gpu002. While it lives, SLURM_CONF names it.
class SlurmCluster {
public:
    SlurmCluster();
    SlurmCluster(const SlurmCluster&) = delete;
    SlurmCluster& operator=(const SlurmCluster&) = delete;
    ~SlurmCluster();

    /// With sbatch's options. The job runs until endJobs(). Gives its id.
    std::string submit(const Arguments& options) const;
    /// Until squeue lists so many jobs in these states.
    void waitForJobs(const std::string& states, std::size_t count) const;
    void endJobs() const;
    /// A field of `scontrol show job`, with times in seconds.
    std::string fieldOf(const std::string& id, const std::string& name) const;
    Process& controller() { return *m_daemons.front(); }

private:
    Launch onLoopback(Arguments command) const;

    ScratchFolder m_folder;
    std::vector<std::unique_ptr<Process>> m_daemons;
};

} // namespace ibscope::test
