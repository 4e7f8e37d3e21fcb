// SPDX-License-Identifier: GPL-3.0-or-later
#include "alerts/jsonfile.h"

#include "base/textfile.h"
#include "files/export/export.h"

namespace ibscope {

std::string compactText(const JsonValue& value)
{
    return value.dump(-1, ' ', false, JsonValue::error_handler_t::replace);
}

Result<void> readJsonFile(const std::filesystem::path& path, const std::function<void(const JsonValue&)>& take)
{
    if (std::error_code ignored; !std::filesystem::exists(path, ignored))
        return {};
    return readTextFile(path, std::size_t{256} << 20).and_then([&](const std::string& text) -> Result<void> {
        try {
            take(JsonValue::parse(text));
            return {};
        } catch (const JsonValue::exception&) {
            return failure("{} is damaged.", printable(path.string()));
        }
    });
}

Result<void> writeJsonFile(const std::filesystem::path& path, const JsonValue& value)
{
    return writeFileAtomically(path, [&](const TextSink& sink) { return sink(compactText(value) + '\n'); });
}

} // namespace ibscope
