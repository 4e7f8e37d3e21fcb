// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/stagedfile.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <random>

namespace ibscope {

int createNewFile(const std::filesystem::path& path)
{
    const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return errno;
    ::close(descriptor);
    return 0;
}

tl::unexpected<Error> cannotWrite(const std::filesystem::path& path, int errorNumber)
{
    return failure("Cannot write {}: {}.", printable(path.string()), std::generic_category().message(errorNumber));
}

StagedFile::~StagedFile()
{
    if (!m_path.empty())
        ::unlink(m_path.c_str());
}

Result<void> StagedFile::create(const std::filesystem::path& target)
{
    namespace fs = std::filesystem;
    std::error_code error;
    m_target = fs::weakly_canonical(target, error);
    if (error)
        return cannotWrite(target, error.value());
    const fs::file_status old = fs::status(m_target, error);
    if (fs::is_directory(old))
        return cannotWrite(target, EISDIR);
    // A rename would replace even a file that is read-only.
    if (fs::exists(old) && ::access(m_target.c_str(), W_OK) != 0)
        return cannotWrite(target, errno);
    const fs::path path = m_target.parent_path() / fmt::format(".ibscope-{:08x}.part", std::random_device()());
    if (const int failed = createNewFile(path); failed != 0)
        return cannotWrite(target, failed);
    m_path = path;
    if (fs::exists(old))
        fs::permissions(m_path, old.permissions(), error);
    return {};
}

Result<void> StagedFile::commit()
{
    if (::rename(m_path.c_str(), m_target.c_str()) != 0)
        return cannotWrite(m_target, errno);
    m_path.clear();
    return {};
}

} // namespace ibscope
