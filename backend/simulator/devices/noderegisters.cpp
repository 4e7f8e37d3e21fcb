// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/devices/registers.h"

namespace ibscope::sim {
namespace {

enum NodeRegister : std::uint16_t {
    Mfcr = 0x9001,
    Mfsm = 0x9003,
    Mfsl = 0x9004,
    Fore = 0x9007,
    Mtcap = 0x9009,
    Mtmp = 0x900a,
    Mcia = 0x9014,
    Mgir = 0x9020,
    Msgi = 0x9021,
    Mgpir = 0x9100,
};

constexpr unsigned slowestFanRpm = 2500;
constexpr unsigned fastestFanRpm = 23000;

struct Algorithm {
    std::uint32_t id;
    std::string_view description;
    std::size_t parameters;
};

constexpr std::array<Algorithm, 2> algorithms{{
    {0x00110204, "sim_rtt, Paces by the round-trip time", 4},
    {0x00220107, "sim_marks, Paces by marked packets", 2},
}};

struct AlgorithmParameter {
    std::string_view description;
    std::uint32_t usual;
    std::uint32_t most;
};

constexpr std::array<AlgorithmParameter, 4> algorithmParameters{{
    {"ADDITIVE_INCREASE, What the rate gains in a step", 36, 1000},
    {"MAX_DECREASE, The most that the rate loses in a step", 63570, 65536},
    {"BASE_RTT, The round trip of an idle path, in ns", 13000, 1000000},
    {"MAX_DELAY, The round trip that halves the rate, in ns", 150000, 10000000},
}};

const AlteredNode& alterationsOf(const RegisterQuery& query)
{
    static const AlteredNode none;
    const auto found = query.model.alteredNodes.find(query.node());
    return found != query.model.alteredNodes.end() ? found->second : none;
}

unsigned fanRpm(const RegisterQuery& query, unsigned tachometer)
{
    const auto& fans = alterationsOf(query).fans;
    if (const auto found = fans.find(tachometer); found != fans.end())
        return found->second;
    const std::uint64_t fan = std::uint64_t{tachometer} << 32 | query.node();
    return static_cast<unsigned>(query.model.trait(Trait::Fan, fan, 6000, 9000) + 200 * query.model.drift(fan));
}

Status readFanRegister(const RegisterQuery& query, std::uint16_t id)
{
    const RegisterWords& words = query.words;
    const unsigned count = query.product.tachometers;
    const unsigned asked = words.get(0, 31, 24);
    if (count == 0)
        return Status::NoSuchRegister;
    if ((id == Mfsm || id == Mfsl) && (asked == 0 || asked > count))
        return Status::BadField;
    if (id == Mfcr) {
        words.put(4, 31, 16, allOnes(count) << 1);
    } else if (id == Mfsm) {
        words.put(4, 15, 0, fanRpm(query, asked));
    } else if (id == Mfsl) {
        words.put(4, 15, 0, slowestFanRpm);
        words.put(8, 15, 0, fastestFanRpm);
    } else {
        for (unsigned fan = 1; fan <= count; ++fan) {
            words.put(0, 16 + fan, 16 + fan, fanRpm(query, fan) < slowestFanRpm ? 1 : 0);
            words.put(4, 16 + fan, 16 + fan, fanRpm(query, fan) > fastestFanRpm ? 1 : 0);
        }
    }
    return Status::Done;
}

Status readTemperature(const RegisterQuery& query)
{
    constexpr unsigned firstModuleSensor = 64;
    const Model& model = query.model;
    const RegisterWords& words = query.words;
    const unsigned sensor = words.get(0, 11, 0);
    query.exchange.harmful = words.get(8, 30, 30) != 0;
    const double usual = model.trait(Trait::ChipTemperature, query.node(), 45, 61);
    double celsius = alterationsOf(query).celsius.value_or(usual + model.drift(query.node()));
    double limit = 105;
    if (sensor != 0) {
        const PortIndex port = sensor >= firstModuleSensor
                                   ? findModule(model, query.exchange.endport, sensor - firstModuleSensor)
                                   : noPort;
        if (port == noPort)
            return Status::BadField;
        celsius = model.modules.read(port).celsius;
        limit = ModuleState::celsiusLimits[2];
    }
    words.page(4);
    words.putShort(0x06, 8 * celsius);
    words.put(0x08, 31, 31, 1);
    words.putShort(0x0a, 8 * (sensor == 0 ? std::max(celsius, usual + 7) : celsius));
    words.putShort(0x0e, 8 * limit);
    words.putShort(0x12, 8 * (limit - 10));
    words.putText(0x18, 8, sensor == 0 ? "asic" : "module");
    return Status::Done;
}

} // namespace

void writeGeneralInfo(const RegisterQuery& query)
{
    const RegisterWords& words = query.words;
    const Product& product = query.product;
    const AlteredNode& altered = alterationsOf(query);
    words.put(0x00, 31, 16, 0xa0);
    words.put(0x00, 15, 0, product.deviceId);
    words.put(0x04, 27, 16, query.model.topology.node(query.node()).portCount());
    words.put(0x08, 15, 0, product.hardwareId);
    words.put(0x1c, static_cast<std::uint64_t>(query.model.seconds() - query.model.nodes[query.node()].bootedAt));
    words.put(0x28, 0x08092023);
    words.putText(0x30, 16, altered.psid.empty() ? product.psid : altered.psid);
    for (std::size_t part = 0; part < product.firmware.size(); ++part)
        words.put(0x44 + 4 * part, altered.firmware.value_or(product.firmware)[part]);
}

Status readCongestionAlgorithm(const RegisterQuery& query)
{
    enum Command : std::uint8_t {
        Name = 0,
        Enabled = 3,
        ParameterCount = 4,
        ParameterInfo = 5,
        ParameterValue = 6,
        AllValues = 0xa,
        Counters = 0xc,
        List = 0x10,
    };
    const RegisterWords& words = query.words;
    const AlteredNode& altered = alterationsOf(query);
    const std::uint32_t command = words.get(0, 7, 0);
    const std::uint32_t slot = words.get(4, 3, 0);
    const std::uint32_t index = words.get(4, 31, 16);
    const auto valueOf = [&](std::size_t parameter) {
        const auto found = altered.parameters.find({slot, parameter});
        return found != altered.parameters.end() ? found->second : algorithmParameters[parameter].usual + slot;
    };
    const auto putDescription = [&](std::string_view text) {
        words.put(0x1c, 15, 8, text.size());
        words.putText(0x20, text.size(), text);
    };
    const auto putArray = [&](std::size_t count, const auto& element) {
        words.put(0x1c, 15, 8, 4 * count);
        for (std::size_t i = 0; i < count; ++i)
            words.put(0x20 + 4 * i, element(i));
    };
    words.page(8);
    if (command == List) {
        putArray(16, [](std::size_t i) { return i < algorithms.size() ? algorithms[i].id : 0; });
        return Status::Done;
    }
    if (slot >= algorithms.size())
        return command == Name ? Status::Done : Status::BadField;
    const Algorithm& algorithm = algorithms[slot];
    if ((command == ParameterInfo || command == ParameterValue) && index >= algorithm.parameters)
        return Status::BadField;
    switch (command) {
    case Name:
        words.put(8, algorithm.id);
        putDescription(algorithm.description);
        break;
    case Enabled:
        words.put(8, altered.enabledAlgorithms >> slot & 1U);
        break;
    case ParameterCount:
        words.put(8, algorithm.parameters);
        break;
    case ParameterInfo:
        words.put(0x0c, algorithmParameters[index].usual + slot);
        words.put(0x10, 1);
        words.put(0x14, algorithmParameters[index].most);
        words.put(0x1c, 1, 0, 1);
        putDescription(algorithmParameters[index].description);
        break;
    case ParameterValue:
        words.put(8, valueOf(index));
        break;
    case AllValues:
        putArray(algorithm.parameters, valueOf);
        break;
    case Counters:
        break;
    default:
        query.exchange.harmful = true;
        return Status::BadField;
    }
    return Status::Done;
}

std::optional<Status> readNodeRegister(const RegisterQuery& query, std::uint16_t id)
{
    const RegisterWords& words = query.words;
    switch (id) {
    case Mfcr:
    case Mfsm:
    case Mfsl:
    case Fore:
        return readFanRegister(query, id);
    case Mtmp:
        return readTemperature(query);
    case Mcia:
        return readModuleMemory(query);
    case Mtcap:
        words.put(0x00, 6, 0, 1);
        words.put(0x0c, 1);
        break;
    case Mgir:
        words.page(0);
        writeGeneralInfo(query);
        break;
    case Msgi:
        words.putText(0x00, 24, fmt::format("SIM{:08}", query.node() + 1));
        words.putText(0x20, 20, fmt::format("SIM-{}", query.product.deviceId));
        words.putText(0x38, 4, "A7");
        words.putText(0x40, 64, fmt::format("Simulated {}", query.product.name));
        break;
    case Mgpir:
        words.put(0x00, 15, 8, std::max<unsigned>(1, query.product.cages));
        words.put(0x04, 7, 0, std::max<unsigned>(1, query.product.cages));
        break;
    default:
        return std::nullopt;
    }
    return Status::Done;
}

} // namespace ibscope::sim
