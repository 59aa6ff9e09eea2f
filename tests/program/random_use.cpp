// Whatever is typed ends in the right listing or a clear refusal.
#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "catch.hpp"
#include "dice.hpp"
#include "lookup/query.hpp"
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

/// An argument, the questions that it settles, and what it asks for. No question may be settled
/// twice, and an argument that asks for nothing at all is refused.
struct piece {
    std::string word;
    words settles;
    void (*asks)(request&);
};

const std::vector<piece> pieces_of_a_command = {
    {"2", {"size"}, [](request& r) { r.size = 2; }},
    {"5", {"size"}, [](request& r) { r.size = 5; }},
    {"13", {}, nullptr},
    {"--distinct", {"boards"}, [](request& r) { r.distinct = true; }},
    {"--class=1", {"boards"}, [](request& r) { r.class_number = 1; }},
    {"--class=2", {"boards"}, [](request& r) { r.class_number = 2; }},
    {"--dominate", {"puzzle"}, [](request& r) { r.dominate = true; }},
    {"--steps", {"boards", "puzzle"}, [](request& r) { r.steps = true; }},
    {"--first", {"extent"}, [](request& r) { r.extent = "--first"; }},
    {"--all", {"extent"}, [](request& r) { r.extent = "--all"; }},
    {"--count", {"extent", "format"}, [](request&) {}},
    {"--format=coordinates", {"format"}, [](request&) {}},
    {"--format=animation", {"format"}, [](request&) {}},
    {"--nonsense", {}, nullptr},
};

/// Without a size, the answer to the prompt is 6.
std::optional<request> meaning_of(const std::vector<piece>& command) {
    request asked{6, false, false, 0, ""};
    std::set<std::string> settled;
    for (const piece& each : command) {
        if (each.asks == nullptr) {
            return std::nullopt;
        }
        for (const std::string& question : each.settles) {
            if (!settled.insert(question).second) {
                return std::nullopt;
            }
        }
        each.asks(asked);
    }
    const auto classes = std::ssize(request{asked.size, asked.dominate, true, 0, ""}.counted());
    return asked.class_number <= classes ? std::optional(asked) : std::nullopt;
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
    dice roll;
    int accepted = 0;
    for (int round = 0; round < 2000; ++round) {
        std::vector<piece> command;
        words arguments;
        for (int left = roll.below(6); left > 0; --left) {
            command.push_back(roll.pick(pieces_of_a_command));
            arguments.push_back(command.back().word);
        }
        CAPTURE(arguments);
        const outcome got = run(arguments, "6\n");
        if (const std::optional<request> asked = meaning_of(command)) {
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
