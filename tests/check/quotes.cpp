// How queens-check quotes a line that is not all printable ASCII.
#include <string>
#include <utility>

#include "catch.hpp"
#include "samples.hpp"

using namespace samples;

namespace {

std::string times(int count, const std::string& text) {
    std::string all;
    for (int k = 0; k < count; ++k) {
        all += text;
    }
    return all;
}

}  // namespace

TEST_CASE("well-formed UTF-8 is quoted as it was printed", "[check]") {
    for (const std::string line : {"Число расстановок: 2", "总数：2", "2 Lösungen 🎉",
                                   "2 \u00A0\u07FF\u0800\uD7FF\uE000\uFFFF\U00010000\U0010FFFF"}) {
        expect(right, lists + line, "line 3, '" + line + "'.");
    }
    expect(wrong, lists + "Итого: 3", "line 3, 'Итого: 3'.");
    expect(doubt, lists + total + "用时 17 ms", "line 4, '用时 17 ms'");
    expect(doubt, "·♛··\n···♛\n♛···\n··♛·\n\n♛··\n", "line 6, '♛··'", first);
}

TEST_CASE("controls and malformed bytes are quoted as escapes", "[check]") {
    const std::pair<std::string, std::string> forms[] = {
        {"\a\x7F", R"(\x07\x7F)"},
        {"\u0080\u009B\u009F", R"(\xC2\x80\xC2\x9B\xC2\x9F)"},
        {"\xE9t\xE9", R"(\xE9t\xE9)"},                // Latin-1
        {"\xC0\x9B\xC1\xBF", R"(\xC0\x9B\xC1\xBF)"},  // in more bytes than it needs
        {"\xE0\x9F\xBF", R"(\xE0\x9F\xBF)"},          // the same, in three
        {"\xF0\x8F\xBF\xBF", R"(\xF0\x8F\xBF\xBF)"},  // and in four
        {"\xED\xA0\x80", R"(\xED\xA0\x80)"},          // U+D800, a surrogate
        {"\xF4\x90\x80\x80", R"(\xF4\x90\x80\x80)"},  // past the last character
        {"\xE5\x85", R"(\xE5\x85)"},                  // cut short
        {"\xE5\aя\x80", R"(\xE5\x07я\x80)"}};         // beside a whole one
    for (const auto& [bytes, shown] : forms) {
        expect(right, std::string(lists).append("2 ").append(bytes), "'2 " + shown + "'.");
    }
}

TEST_CASE("a quote is measured in characters, and so cuts none in half", "[check]") {
    for (const std::string letter : {"z", "я", "解", "🎉"}) {
        expect(right, lists + "2 " + times(118, letter), "'2 " + times(118, letter) + "'.");
        expect(right, lists + "2 " + times(119, letter), "'2 " + times(118, letter) + "...'.");
        expect(right, lists + times(100, letter) + " 2", '\'' + times(100, letter) + " 2'.");
        expect(right, lists + times(200, letter) + " 2", "line 3, '2'.");
    }
}
