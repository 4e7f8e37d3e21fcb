// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/cablereader.h"

#include <algorithm>

namespace ibscope {
namespace {

constexpr RequestId firstCableRequest = 100;
constexpr RequestId secondCableRequest = 101;
constexpr Duration countingTime = std::chrono::seconds(5);
constexpr Duration longestShortWatch = std::chrono::minutes(2);

constexpr std::array judgedAttributes{AttributeId::GeneralInfo,  AttributeId::ChipSensor,   AttributeId::Fans,
                                      AttributeId::Module,       AttributeId::BitErrors,    AttributeId::FecHistogram,
                                      AttributeId::LastLinkDown, AttributeId::LinkDiagnosis};

} // namespace

std::vector<Collection> CableReader::collections() const
{
    if (m_length <= longestShortWatch)
        return {};
    std::vector<Collection> collections = defaultCollections();
    std::erase_if(collections,
                  [](const Collection& each) { return std::ranges::count(judgedAttributes, each.attribute) == 0; });
    return collections;
}

void CableReader::take(const Update& update)
{
    if (const auto* response = std::get_if<Response>(&update); response != nullptr && response->id == firstCableRequest)
        m_stage = Stage::Read;
    const auto* sweep = std::get_if<SweepPtr>(&update);
    if (sweep != nullptr && m_stage == Stage::Read) {
        // The counts cover as much of a short watch as leaves time for the second reading.
        const Duration taken = (*sweep)->started - m_startedAt;
        const Duration watch = m_length <= longestShortWatch ? m_length.value_or(Duration()) : Duration();
        m_againAt = m_startedAt + std::max(countingTime, watch - taken - countingTime);
        m_stage = Stage::Waiting;
    }
    if (sweep != nullptr && m_stage == Stage::Unasked) {
        m_stage = Stage::Reading;
        m_startedAt = (*sweep)->started;
        m_client.submit(
            Request{firstCableRequest, ReadRequest{.everywhere = {judgedAttributes.begin(), judgedAttributes.end()}}});
    } else if (sweep != nullptr && m_stage == Stage::Waiting && (*sweep)->started >= m_againAt) {
        m_stage = Stage::Done;
        m_client.submit(Request{secondCableRequest,
                                ReadRequest{.everywhere = {AttributeId::BitErrors, AttributeId::FecHistogram}}});
    }
}

} // namespace ibscope
