// Whatever is typed ends in the right listing or a clear refusal.
#include <algorithm>
#include <optional>
#include <set>
#include <string>

#include "catch.hpp"
#include "dice.hpp"
#include "query.hpp"
#include "read_svg.hpp"
#include "request.hpp"

namespace {

/// The size that an answer means, or 0: blanks, an optional +, digits, blanks.
int meaning_of(const std::string& answer) {
    std::istringstream in(answer);
    std::string word;
    std::string extra;
    if (!(in >> word) || in >> extra) {
        return 0;
    }
    word.erase(0, word.starts_with('+') ? 1 : 0);
    if (word.empty() || word.find_first_not_of("0123456789") != std::string::npos) {
        return 0;
    }
    return std::stoi(word) <= queens::cli::max_size ? std::stoi(word) : 0;
}

/// What a list of arguments asks for, by the usage lines that take a size. Without a size, the
/// answer is 6.
std::optional<request> meaning_of(const words& arguments) {
    const std::multiset<std::string> given(arguments.begin(), arguments.end());
    const auto among = [&](const words& choices) {
        return std::count_if(given.begin(), given.end(), [&](const std::string& word) {
            return std::find(choices.begin(), choices.end(), word) != choices.end();
        });
    };
    if (among({"13", "--nonsense"}) > 0 || among({"2", "5"}) > 1 || among({"--dominate"}) > 1 ||
        among({"--distinct", "--class=1", "--class=2"}) > 1 ||
        among({"--first", "--all", "--count"}) > 1 ||
        among({"--format=coordinates", "--format=animation", "--count"}) > 1 ||
        (given.contains("--steps") &&
         among({"--steps", "--distinct", "--class=1", "--class=2", "--dominate"}) > 1)) {
        return std::nullopt;
    }
    request asked{6, given.contains("--dominate"), true, 0, ""};
    for (const std::string& word : given) {
        if (word == "2" || word == "5") {
            asked.size = std::stoi(word);
        } else if (word.starts_with("--class=")) {
            asked.class_number = word.back() - '0';
        } else if (word == "--first" || word == "--all") {
            asked.extent = word;
        }
    }
    if (asked.class_number >
        std::ssize(request{asked.size, asked.dominate, true, 0, ""}.counted())) {
        return std::nullopt;
    }
    asked.steps = given.contains("--steps");
    asked.distinct = given.contains("--distinct");
    return asked;
}

std::string expected_for(const request& asked, const words& arguments) {
    const auto has = [&](const char* word) {
        return std::count(arguments.begin(), arguments.end(), word) > 0;
    };
    if (has("--count")) {
        return std::to_string(asked.counted().size()) + "\n";
    }
    const std::string prompt =
        asked.dominate ? "Enter the size of the board: \n" : "Enter the size of board: \n";
    return (asked.size == 6 ? prompt : "") +
           (has("--format=coordinates") ? asked.as_coordinates() : asked.as_grid());
}

}  // namespace

TEST_CASE("random answers", "[random]") {
    const words pieces = {"0", "1", "4", "7", "9", "+", "-", ".", " ", "\t", "\r", "x", "\xFF"};
    dice roll;
    int accepted = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string answer;
        for (int left = roll.below(5); left > 0; --left) {
            answer += roll.pick(pieces);
        }
        CAPTURE(answer);
        const outcome got = run({"--count"}, answer + "\n");
        const int size = meaning_of(answer);
        accepted += size > 0 ? 1 : 0;
        REQUIRE(got.status == (size > 0 ? 0 : 1));
        REQUIRE(got.out == (size > 0 ? std::to_string(oracle::solutions(size).size()) + "\n" : ""));
        REQUIRE(occurrences(got.err, "a whole number from 1 to") == (size > 0 ? 0 : 1));
    }
    CHECK(accepted > 200);
}

TEST_CASE("random argument lists", "[random]") {
    const words pieces = {"2",
                          "5",
                          "13",
                          "--distinct",
                          "--class=1",
                          "--class=2",
                          "--dominate",
                          "--steps",
                          "--first",
                          "--all",
                          "--count",
                          "--format=coordinates",
                          "--format=animation",
                          "--nonsense"};
    dice roll;
    int accepted = 0;
    for (int round = 0; round < 2000; ++round) {
        words arguments;
        for (int left = roll.below(6); left > 0; --left) {
            arguments.push_back(roll.pick(pieces));
        }
        CAPTURE(arguments);
        const outcome got = run(arguments, "6\n");
        if (const std::optional<request> asked = meaning_of(arguments)) {
            ++accepted;
            REQUIRE(got.status == 0);
            if (std::count(arguments.begin(), arguments.end(), "--format=animation") > 0) {
                REQUIRE(got.out.starts_with("<svg"));
                REQUIRE(read_svg(got.out, asked->size) == asked->shown());
            } else {
                REQUIRE(got.out == expected_for(*asked, arguments));
            }
        } else {
            REQUIRE(got.status == 2);
            REQUIRE(occurrences(got.err, "queens: ") == 1);
            REQUIRE(got.out.find_first_of("Q[") == std::string::npos);
        }
    }
    CHECK(accepted > 400);
}
