// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/numbers.h"
#include "base/textfile.h"
#include "base/time.h"
#include "support/paths.h"

#include <gmock/gmock.h>

namespace ibscope {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

// date -u -d '2027-01-02 03:00:00' +%s
constexpr Time threeOClock{1798858800s};

TEST(Times, PrintAsUtcWithMicroseconds)
{
    EXPECT_EQ(formatTime(threeOClock + 7s + 42us), "2027-01-02T03:00:07.000042Z");
}

TEST(Times, ParseInEveryFormThatPeopleType)
{
    for (const char* text : {"2027-01-02T03:00:00Z", "2027-01-02 03:00", " 2027-01-02T03:00:00 ",
                             "2027-01-02T04:30:00+01:30", "2027-01-01T22:00-0500"})
        EXPECT_EQ(parseTime(text).value(), threeOClock) << text;
    EXPECT_EQ(parseTime("2027-01-02T03:00:07.000042Z").value(), threeOClock + 7s + 42us);
    EXPECT_EQ(parseTime("2027-01-02").value(), threeOClock - 3h);
}

TEST(Times, RefuseWhatIsNoTime)
{
    for (const char* text : {"", "03:00", "2027-02-30", "01/02/2027", "2027-01-02T03:00:00 tomorrow"})
        EXPECT_FALSE(parseTime(text)) << text;
}

TEST(Times, RefuseWhatCouldBeMisread)
{
    for (const char* text :
         {"27-01-04T18:00", "0027-01-04", "202-01-04", "2027-01-04T18:00.5", "2027-01-04.5", "2027-01-04T18:5",
          "2027-01-04T18:00:5", "2027-01-04T18:00:61", "2027-01-04T18:00:00.", "2027-01-04T18", "2027-01-04T24:00",
          "2027-01-04-18:00", "2027-01-04T18:00-19:00", "2027-01-04T18:00+01:75",
          "2027-01-04T18:00+01:", "2027-01-04T18:00+0100Z", "2027- 1- 4", "2027-00-04", "2027-01-00"})
        EXPECT_FALSE(parseTime(text)) << text;
    for (const char* text : {"2027-1-2 3:00", "2027-01-02 04:00 +01", "2027-01-02T03:00:00.000000001Z"})
        EXPECT_EQ(parseTime(text).value(), threeOClock) << text;
}

TEST(Durations, TakeUnits)
{
    EXPECT_EQ(parseDuration("0.25").value(), 250ms);
    EXPECT_EQ(parseDuration("1us").value(), 1us);
    EXPECT_EQ(parseDuration("10ms").value(), 10ms);
    EXPECT_EQ(parseDuration("1.5h").value(), 90min);
    for (const char* text : {"", "-1", "nan", "inf", "1,5", "1e30", "3 weeks", "1h30m", "1:30", "0.0000001"})
        EXPECT_FALSE(parseDuration(text)) << text;
}

TEST(Numbers, ParseWholeOrNotAtAll)
{
    EXPECT_EQ(parseUnsigned("0xFFFFFFFFFFFFFFFF"), allOnes(64));
    EXPECT_EQ(parseUnsigned("010"), 10U);
    EXPECT_EQ(parseUnsigned("2c9", 16), 0x2c9U);
    for (const char* text : {"", "0x", "-1", "12a", "18446744073709551616"})
        EXPECT_FALSE(parseUnsigned(text)) << text;
    EXPECT_EQ(formatGuid(0x2C9), "0x00000000000002c9");
}

TEST(OutsideText, LosesControlCharactersAndKeepsTheRest)
{
    EXPECT_EQ(printable("a\x1b[2Jb\n"), "a [2Jb ");
    EXPECT_EQ(printable("Büro 交换机"), "Büro 交换机");
    EXPECT_EQ(printable("\xc2\x9b|\xff|\xe4\xba"), "  | |  ");
    EXPECT_EQ(localized("{}", "{} {0}"), "{} {0}");
}

TEST(TextFiles, ReadTheSameHoweverTheyWereSaved)
{
    const test::ScratchFolder folder;
    const auto text = readTextFile(folder.write("a", "\xef\xbb\xbfone\r\n\r\ntwo\rthree"), 100);
    EXPECT_THAT(splitLines(text.value()), ElementsAre("one", "", "two", "three"));
}

TEST(TextFiles, NameWhyTheyCannotBeRead)
{
    const test::ScratchFolder folder;
    EXPECT_THAT(readTextFile(folder.path() / "none", 100).error().message, HasSubstr("No such file"));
    EXPECT_THAT(readTextFile(folder.path(), 1 << 20).error().message, HasSubstr("directory"));
    EXPECT_THAT(readTextFile("/dev/zero", 1 << 20).error().message, HasSubstr("limit of 1 MiB"));
}

} // namespace
} // namespace ibscope
