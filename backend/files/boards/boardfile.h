// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/boards/board.h"

#include <filesystem>

// Boards as JSON text, in files and in the user's settings. docs/reference/boards.md describes the members.
namespace ibscope {

constexpr std::string_view boardFileExtension = ".ibboard";
constexpr std::size_t largestBoardFile = std::size_t{8} << 20;

struct BoardFile {
    Board board;
    /// What the window showed when it was saved.
    std::optional<TimeRange> range;
    std::optional<Time> cursor;

    bool operator==(const BoardFile&) const = default;
};

/// With a topology, each port has its name beside it for the reader. Only its GUID and number are read back.
std::string formatBoard(const BoardFile& file, const Topology* topology = nullptr);

/// A member that it does not know is a mistake, since a misspelt one would otherwise change a chart unnoticed.
Result<BoardFile> parseBoard(std::string_view text);

/// A recording that is not where the file says is looked for beside the file.
Result<BoardFile> readBoardFile(const std::filesystem::path& path);

} // namespace ibscope
