#include "options.hpp"

#include <array>
#include <cstddef>
#include <limits>
#include <map>
#include <string>
#include <utility>

#include "failure.hpp"
#include "number.hpp"

namespace queens::cli {
namespace {

struct flag {
    std::string_view name;
    bool options::* sets = nullptr;  // none for a flag that takes a value
    bool stands_alone = false;
};

constexpr std::array flags = {
    flag{"--distinct", &options::distinct}, flag{"--class"},
    flag{"--dominate", &options::dominate}, flag{"--first", &options::first},
    flag{"--all", &options::all},           flag{"--format"},
    flag{"--count", &options::count},       flag{"--table", &options::table, true},
    flag{"--help", &options::help, true},   flag{"--version", &options::version, true},
    flag{"--steps", &options::steps},
};

constexpr std::pair<const char*, const char*> rivals[] = {
    {"--distinct", "--class"}, {"--first", "--all"},      {"--count", "--first"},
    {"--count", "--all"},      {"--count", "--format"},   {"--steps", "--distinct"},
    {"--steps", "--class"},    {"--steps", "--dominate"},
};

/// Each flag that was given, with its value. The size goes under "SIZE".
using given_arguments = std::map<std::string, std::string_view>;

const flag& flag_named(std::string_view name) {
    for (const flag& known : flags) {
        if (known.name == name) {
            return known;
        }
    }
    throw bad_arguments("there is no flag " + in_quotes(name));
}

/// -1 is a bad size, not an unknown flag.
bool looks_like_a_flag(std::string_view argument) {
    return argument.size() > 1 && argument[0] == '-' && (argument[1] < '0' || argument[1] > '9');
}

given_arguments gather(std::span<const std::string_view> arguments) {
    given_arguments given;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string_view argument = arguments[i];
        if (!looks_like_a_flag(argument)) {
            if (!given.emplace("SIZE", argument).second) {
                throw bad_arguments("give one size, not " + in_quotes(given["SIZE"]) + " and " +
                                    in_quotes(argument));
            }
            continue;
        }
        const std::size_t equals = argument.find('=');
        const std::string name(argument.substr(0, equals));
        const bool takes_a_value = flag_named(name).sets == nullptr;
        std::string_view value;
        if (equals != std::string_view::npos) {
            if (!takes_a_value) {
                throw bad_arguments(name + " takes no value");
            }
            value = argument.substr(equals + 1);
        } else if (takes_a_value && i + 1 < arguments.size()) {
            value = arguments[++i];
        }
        if (!given.emplace(name, value).second) {
            throw bad_arguments(name + " is given twice");
        }
    }
    return given;
}

void refuse_bad_mixes(const given_arguments& given) {
    for (const auto& [one, other] : rivals) {
        if (given.contains(one) && given.contains(other)) {
            throw bad_arguments(std::string(one) + " cannot be used with " + other);
        }
    }
    for (const flag& known : flags) {
        const std::string name(known.name);
        for (const auto& other : given) {
            if (known.stands_alone && given.contains(name) && other.first != name) {
                throw bad_arguments(name + " cannot be used with " + other.first);
            }
        }
    }
}

std::string instead_of(std::string_view value) {
    return value.empty() ? ", but none was given" : ", not " + in_quotes(value);
}

format format_named(std::string_view name) {
    std::string names;
    for (const format& known : formats) {
        if (known.name == name) {
            return known;
        }
        names += (names.empty() ? "" : ", ") + std::string(known.name);
    }
    throw bad_arguments("--format takes one of " + names + instead_of(name));
}

}  // namespace

options parse_options(std::span<const std::string_view> arguments) {
    const given_arguments given = gather(arguments);
    refuse_bad_mixes(given);

    options chosen;
    for (const flag& known : flags) {
        if (known.sets != nullptr) {
            chosen.*known.sets = given.contains(std::string(known.name));
        }
    }
    if (given.contains("--format")) {
        chosen.print_as = format_named(given.at("--format"));
    }
    if (given.contains("--class")) {
        chosen.class_number =
            parse_number(given.at("--class"), std::numeric_limits<int>::max()).value_or(0);
        if (chosen.class_number == 0) {
            throw bad_arguments(
                "--class takes a whole number from 1 to the number of distinct boards" +
                instead_of(given.at("--class")));
        }
    }
    if (given.contains("SIZE")) {
        chosen.size = parse_number(given.at("SIZE"), chosen.largest_size()).value_or(0);
        if (chosen.size == 0) {
            throw bad_arguments(std::string(chosen.steps ? "with --steps, " : "") +
                                (chosen.dominate ? "with --dominate, " : "") +
                                not_a_size(given.at("SIZE"), chosen.largest_size()));
        }
    }
    return chosen;
}

}  // namespace queens::cli
