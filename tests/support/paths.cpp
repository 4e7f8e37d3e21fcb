// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/paths.h"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace ibscope::test {
namespace {

/// What a test program opens by itself must not be remembered in the user's home, and squeue must find no cluster to
/// ask.
const struct OwnStateHome {
    OwnStateHome()
    {
        unsetenv("STATE_DIRECTORY");
        setenv("SLURM_CONF", "/dev/null", 1);
        setenv("XDG_STATE_HOME", folder.path().c_str(), 1);
    }

    ScratchFolder folder;
} ownStateHome;

} // namespace

std::filesystem::path sourcePath(std::string_view relative)
{
    return std::filesystem::path(IBSCOPE_SOURCE_DIR) / relative;
}

std::string programPath(std::string_view name)
{
    return std::filesystem::path(IBSCOPE_PROGRAM_DIR) / name;
}

std::filesystem::path samplePath(std::string_view relative)
{
    const char* folder = std::getenv("IBSCOPE_SAMPLES");
    return (folder ? std::filesystem::absolute(folder) : sourcePath("samples")) / relative;
}

std::string readFile(const std::filesystem::path& path)
{
    std::ostringstream content;
    content << std::ifstream(path, std::ios::binary).rdbuf();
    return content.str();
}

ScratchFolder::ScratchFolder()
{
    std::string pattern = std::filesystem::temp_directory_path() / "ibscope-test-XXXXXX";
    if (!mkdtemp(pattern.data()))
        throw std::runtime_error("cannot make a scratch folder");
    m_path = pattern;
}

ScratchFolder::~ScratchFolder()
{
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view content) const
{
    auto path = m_path / name;
    std::ofstream(path, std::ios::binary) << content;
    return path;
}

} // namespace ibscope::test
