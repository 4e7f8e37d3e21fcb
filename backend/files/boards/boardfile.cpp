// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/boards/boardfile.h"

#include "base/textfile.h"
#include "fabric/nodenames.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

namespace ibscope {
namespace {

using BoardJson = nlohmann::json;

constexpr unsigned boardFileVersion = 1;
/// By Arrangement.
constexpr std::array<std::string_view, 6> arrangementKeys{"small_charts", "overlay", "sum",
                                                          "mean",         "maximum", "by_lane"};

std::string jsonString(std::string_view text)
{
    return BoardJson(text).dump(-1, ' ', false, BoardJson::error_handler_t::replace);
}

std::string formatBoardPort(const BoardPort& port, const Topology* topology)
{
    std::string text = fmt::format(R"({{"node_guid": "{}", "port": {})", formatGuid(port.id.node), port.id.number);
    if (const auto index = topology ? topology->findPort(port.id) : std::nullopt)
        text += R"(, "name": )" + jsonString(wordsOf(namePort(*topology, *index), *topology, Wording::English));
    if (port.shift != Duration::zero())
        text += fmt::format(R"(, "shift_s": {})", toSeconds(port.shift));
    if (!port.recording.empty())
        text += R"(, "recording": )" + jsonString(port.recording);
    return text + '}';
}

std::string formatBoardChart(const BoardChart& chart, const Topology* topology)
{
    std::vector<std::string> members{R"("metric": )" + jsonString(chart.measurement.key()),
                                     R"("show": )" + jsonString(arrangementKeys[std::size_t(chart.arrangement)])};
    if (!chart.sharedScale)
        members.emplace_back(R"("same_scale": false)");
    if (chart.smoothing > Duration::zero())
        members.push_back(fmt::format(R"("smoothing_s": {})", toSeconds(chart.smoothing)));
    if (chart.after) {
        members.push_back(R"("after_from": )" + jsonString(formatTime(chart.after->from)));
        members.push_back(R"("after_to": )" + jsonString(formatTime(chart.after->to)));
    }
    if (!chart.filter.empty())
        members.push_back(R"("filter": )" + jsonString(chart.filter.text()));
    std::vector<std::string> ports;
    ports.reserve(chart.ports.size());
    for (const BoardPort& port : chart.ports)
        ports.push_back(formatBoardPort(port, topology));
    if (!ports.empty())
        members.push_back(fmt::format("\"ports\": [\n        {}\n      ]", fmt::join(ports, ",\n        ")));
    return fmt::format("    {{\n      {}\n    }}", fmt::join(members, ",\n      "));
}

/// Outside text for a message, which must stay short.
std::string startOfText(std::string_view text)
{
    constexpr std::size_t longest = 80;
    return printable(text.substr(0, longest)) + (text.size() > longest ? "…" : "");
}

/// Takes the members of one object. It notes the first mistake, and from then on gives nothing.
class BoardMembers {
public:
    BoardMembers(const BoardJson& object, std::initializer_list<std::string_view> known) : m_object(object)
    {
        if (!object.is_object()) {
            refuse("It must be an object in braces.");
            return;
        }
        for (const auto& member : object.items()) {
            if (std::ranges::count(known, std::string_view(member.key())) == 0)
                refuse("There is no member called \"{}\". The members are {}.", startOfText(member.key()),
                       fmt::format("{}", fmt::join(known, ", ")));
        }
    }

    template <typename... Arguments>
    void refuse(const char* english, const Arguments&... arguments)
    {
        if (!m_mistake)
            m_mistake = failure(english, arguments...).value();
    }

    template <typename Value>
    Result<Value> finish(Value value) const
    {
        return m_mistake ? Result<Value>(tl::unexpected(*m_mistake)) : std::move(value);
    }

    void require(const char* name)
    {
        if (!find(name))
            refuse("\"{}\" is missing.", name);
    }

    std::optional<std::string> text(const char* name)
    {
        const BoardJson* value = find(name);
        if (value && !value->is_string())
            refuse("\"{}\" must be text in quotes.", name);
        return find(name) ? std::optional(value->get<std::string>()) : std::nullopt;
    }

    std::optional<bool> flag(const char* name)
    {
        const BoardJson* value = find(name);
        if (value && !value->is_boolean())
            refuse("\"{}\" must be true or false.", name);
        return find(name) ? std::optional(value->get<bool>()) : std::nullopt;
    }

    std::optional<double> number(const char* name, std::int64_t least, std::int64_t most)
    {
        const BoardJson* value = find(name);
        if (value &&
            !(value->is_number() && *value >= static_cast<double>(least) && *value <= static_cast<double>(most)))
            refuse("\"{}\" must be a number from {} to {}.", name, least, most);
        return find(name) ? std::optional(value->get<double>()) : std::nullopt;
    }

    std::optional<Time> time(const char* name)
    {
        const auto written = text(name);
        const auto parsed = parseTime(written.value_or(""));
        // Without a zone, a colleague elsewhere would be shown another hour than was meant.
        if (written && (!parsed || parseTime(*written + 'Z') || *parsed < Time() || *parsed > latestTime))
            refuse("\"{}\" must be a time with its zone, such as 2027-01-02T03:00:00Z.", name);
        return find(name) ? std::optional(*parsed) : std::nullopt;
    }

    std::optional<TimeRange> range(const char* fromName, const char* toName)
    {
        const auto from = time(fromName);
        const auto to = time(toName);
        if ((from || to) && !(from && to && *from < *to))
            refuse("\"{}\" and \"{}\" go together, and the first must be the earlier.", fromName, toName);
        return from && to ? std::optional(TimeRange{*from, *to}) : std::nullopt;
    }

    std::span<const BoardJson> list(const char* name, std::size_t most)
    {
        const BoardJson* value = find(name);
        if (value && !(value->is_array() && value->size() <= most))
            refuse("\"{}\" must be a list in brackets, of at most {}.", name, most);
        return find(name) ? value->get_ref<const BoardJson::array_t&>() : std::span<const BoardJson>();
    }

private:
    static constexpr Time latestTime = std::chrono::sys_days(std::chrono::year(2200) / 1 / 1);

    const BoardJson* find(const char* name) const
    {
        const auto found = m_object.find(name);
        return m_mistake || found == m_object.end() || found->is_null() ? nullptr : &*found;
    }

    const BoardJson& m_object;
    std::optional<Error> m_mistake;
};

Result<BoardPort> readBoardPort(const BoardJson& json)
{
    constexpr std::int64_t longestShift = 30 * 366 * 86400;
    BoardMembers members(json, {"node_guid", "port", "name", "shift_s", "recording"});
    members.require("node_guid");
    members.require("port");
    const std::string written = members.text("node_guid").value_or("");
    const auto guid = parseUnsigned(trimmed(written), 16);
    if (!guid)
        members.refuse("\"{}\" is not a GUID.", startOfText(written));
    const double number = members.number("port", 0, 255).value_or(0);
    if (number != static_cast<std::uint8_t>(number))
        members.refuse("{} is not a port number.", number);
    const BoardPort port{{guid.value_or(0), static_cast<std::uint8_t>(number)},
                         members.text("recording").value_or(""),
                         fromSeconds(members.number("shift_s", -longestShift, longestShift).value_or(0))};
    return members.finish(port);
}

Result<BoardChart> readBoardChart(const BoardJson& json)
{
    BoardMembers members(json,
                         {"metric", "show", "same_scale", "smoothing_s", "after_from", "after_to", "filter", "ports"});
    BoardChart chart;
    members.require("metric");
    const std::string key = members.text("metric").value_or("");
    constexpr std::size_t longestKey = 200;
    if (const auto measurement = key.size() <= longestKey ? findMeasurement(trimmed(key)) : std::nullopt)
        chart.measurement = *measurement;
    else
        members.refuse("No metric is called \"{}\".", startOfText(key));

    const std::string shown = members.text("show").value_or("overlay");
    const auto* const arrangement = std::ranges::find(arrangementKeys, trimmed(shown));
    if (arrangement == arrangementKeys.end())
        members.refuse("\"show\" must be one of {}.", fmt::format("{}", fmt::join(arrangementKeys, ", ")));
    else
        chart.arrangement = static_cast<Arrangement>(arrangement - arrangementKeys.begin());
    if (!canArrange(chart.measurement, chart.arrangement))
        members.refuse("{} cannot be shown as \"{}\".", chart.measurement.key(), startOfText(shown));

    chart.sharedScale = members.flag("same_scale").value_or(true);
    chart.smoothing =
        fromSeconds(members.number("smoothing_s", 0, longestSmoothing / std::chrono::seconds(1)).value_or(0));
    if (chart.smoothing > Duration::zero() && !canSmooth(chart.measurement))
        members.refuse("{} cannot be smoothed.", chart.measurement.key());
    chart.after = members.range("after_from", "after_to");

    if (auto filter = Filter::parse(members.text("filter").value_or("")))
        chart.filter = std::move(*filter);
    else
        members.refuse("Its filter has a mistake: {}", filter.error().message);
    for (const BoardJson& entry : members.list("ports", mostListedPorts)) {
        auto port = readBoardPort(entry);
        if (!port)
            return failure("Entry {} of \"ports\": {}", &entry - &json["ports"].front() + 1, port.error().message);
        if (std::ranges::count(chart.ports, *port) == 0)
            chart.ports.push_back(std::move(*port));
    }
    if (!chart.filter.empty() && !chart.ports.empty())
        members.refuse("It may have \"filter\" or \"ports\", but not both.");
    return members.finish(std::move(chart));
}

Result<BoardJson> parseBoardJson(std::string_view text)
{
    // The library would let the last of two members of one name win, and nest as deeply as memory allows.
    constexpr int deepest = 8;
    std::vector<std::set<std::string>> names;
    const auto check = [&names](int depth, BoardJson::parse_event_t event, const BoardJson& value) {
        if (depth > deepest)
            throw std::invalid_argument(localized("It is nested too deeply to be a board."));
        if (event == BoardJson::parse_event_t::object_start)
            names.emplace_back();
        else if (event == BoardJson::parse_event_t::object_end)
            names.pop_back();
        else if (event == BoardJson::parse_event_t::key && !names.back().insert(value.get<std::string>()).second)
            throw std::invalid_argument(localized("\"{}\" is given twice.", startOfText(value.get<std::string>())));
        return true;
    };
    // With a callback, the library takes time in the square of the objects in a list.
    if (std::cmp_greater(std::ranges::count(text, '{'), mostBoardCharts * (mostListedPorts + 100)))
        return failure("It is larger than a board, which has at most {} charts of {} ports.", mostBoardCharts,
                       mostListedPorts);
    try {
        return BoardJson::parse(text, check, true, true);
    } catch (const BoardJson::parse_error& error) {
        if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
            return failure("It is in UTF-16. Save it as UTF-8.");
        return failure("It is not JSON in UTF-8: the mistake is in line {}.",
                       std::max<std::size_t>(splitLines(text.substr(0, error.byte)).size(), 1));
    } catch (const BoardJson::exception&) {
        return failure("It has a number that is too large.");
    } catch (const std::invalid_argument& error) {
        return tl::unexpected(Error{error.what()});
    }
}

/// A colleague who is sent both files keeps them elsewhere than the sender did.
BoardFile withRecordingsFound(const std::filesystem::path& folder, BoardFile file)
{
    std::map<std::string, std::string> found;
    for (const std::string& written : recordingsOf(file.board)) {
        const std::filesystem::path named = folder / written;
        const std::filesystem::path beside = folder / named.filename();
        std::error_code ignored;
        const bool moved = !std::filesystem::exists(named, ignored) && std::filesystem::exists(beside, ignored);
        found[written] = std::filesystem::absolute(moved ? beside : named, ignored).string();
    }
    for (BoardChart& chart : file.board.charts) {
        for (BoardPort& port : chart.ports)
            port.recording = found[port.recording];
    }
    return file;
}

} // namespace

std::string formatBoard(const BoardFile& file, const Topology* topology)
{
    std::string text =
        fmt::format("{{\n  \"ibscope_board\": {},\n  \"name\": {},\n", boardFileVersion, jsonString(file.board.name));
    if (file.range)
        text += fmt::format("  \"from\": \"{}\",\n  \"to\": \"{}\",\n", formatTime(file.range->from),
                            formatTime(file.range->to));
    if (file.cursor)
        text += fmt::format("  \"cursor\": \"{}\",\n", formatTime(*file.cursor));
    std::vector<std::string> charts;
    charts.reserve(file.board.charts.size());
    for (const BoardChart& chart : file.board.charts)
        charts.push_back(formatBoardChart(chart, topology));
    return text + fmt::format("  \"charts\": [\n{}\n  ]\n}}\n", fmt::join(charts, ",\n"));
}

Result<BoardFile> parseBoard(std::string_view text)
{
    const auto json = parseBoardJson(text);
    if (!json)
        return failureOf(json);
    const auto version = json->find("ibscope_board");
    if (version == json->end() || !version->is_number())
        return failure("It is not a board, which starts with \"ibscope_board\": {}.", boardFileVersion);
    if (*version != boardFileVersion)
        return failure("It is a board of version {}, which takes a newer ibscope.", version->dump());

    BoardMembers members(*json, {"ibscope_board", "name", "from", "to", "cursor", "charts"});
    BoardFile file{{std::string(trimmed(printable(members.text("name").value_or("")))), {}},
                   members.range("from", "to"),
                   members.time("cursor")};
    if (file.board.name.size() > longestBoardName)
        members.refuse("Its name is longer than {} bytes.", longestBoardName);
    for (const BoardJson& entry : members.list("charts", mostBoardCharts)) {
        auto chart = readBoardChart(entry);
        if (!chart)
            return failure("Chart {}: {}", file.board.charts.size() + 1, chart.error().message);
        file.board.charts.push_back(std::move(*chart));
    }
    if (file.board.charts.empty())
        members.refuse("It has no charts.");
    if (const auto checked = checkOrigins(file.board); !checked)
        return failureOf(checked);
    return members.finish(std::move(file));
}

Result<BoardFile> readBoardFile(const std::filesystem::path& path)
{
    return readTextFile(path, largestBoardFile).and_then([&path](const std::string& text) {
        return parseBoard(text)
            .map(std::bind_front(withRecordingsFound, path.parent_path()))
            .map_error([&path](const Error& error) {
                return failure("Cannot open {}. {}", printable(path.string()), error.message).value();
            });
    });
}

} // namespace ibscope
