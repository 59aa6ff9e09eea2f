// The command line, in three steps: gather the arguments, refuse bad mixes, and read the values.
#include <cstddef>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "input.hpp"
#include "typed_text.hpp"

namespace queens::cli {
namespace {

enum class flag {
    all,
    class_k,
    count,
    distinct,
    dominate,
    first,
    format,
    help,
    steps,
    table,
    version
};

constexpr std::pair<flag, const char*> spellings[] = {
    {flag::all, "--all"},           {flag::class_k, "--class"},     {flag::count, "--count"},
    {flag::distinct, "--distinct"}, {flag::dominate, "--dominate"}, {flag::first, "--first"},
    {flag::format, "--format"},     {flag::help, "--help"},         {flag::help, "-h"},
    {flag::steps, "--steps"},       {flag::table, "--table"},       {flag::version, "--version"},
};

constexpr std::pair<flag, flag> rivals[] = {
    {flag::distinct, flag::class_k}, {flag::first, flag::all},      {flag::count, flag::first},
    {flag::count, flag::all},        {flag::count, flag::format},   {flag::steps, flag::distinct},
    {flag::steps, flag::class_k},    {flag::steps, flag::dominate},
};

constexpr flag loners[] = {flag::table, flag::help, flag::version};

bool takes_a_value(flag which) { return which == flag::class_k || which == flag::format; }

struct given_flag {
    std::string name;  // as it was typed
    std::string_view value;
};

struct given_arguments {
    std::optional<std::string_view> size;
    std::map<flag, given_flag> flags;
};

flag flag_named(std::string_view name) {
    for (const auto& [which, spelling] : spellings) {
        if (name == spelling) {
            return which;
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
            if (given.size) {
                throw bad_arguments("give one size, not " + in_quotes(*given.size) + " and " +
                                    in_quotes(argument));
            }
            given.size = argument;
            continue;
        }
        const std::size_t equals = argument.find('=');
        const std::string name(argument.substr(0, equals));
        const flag which = flag_named(name);
        std::string_view value;
        if (equals != std::string_view::npos) {
            if (!takes_a_value(which)) {
                throw bad_arguments(name + " takes no value");
            }
            value = argument.substr(equals + 1);
        } else if (takes_a_value(which) && i + 1 < arguments.size()) {
            value = arguments[++i];
        }
        if (!given.flags.emplace(which, given_flag{name, value}).second) {
            throw bad_arguments(name + " is given twice");
        }
    }
    return given;
}

void refuse_bad_mixes(const given_arguments& given) {
    const auto refuse_both = [&flags = given.flags](flag one, flag other) {
        if (one != other && flags.contains(one) && flags.contains(other)) {
            throw bad_arguments(flags.at(one).name + " cannot be used with " +
                                flags.at(other).name);
        }
    };
    for (const auto& [one, other] : rivals) {
        refuse_both(one, other);
    }
    for (const flag loner : loners) {
        for (const auto& other : given.flags) {
            refuse_both(loner, other.first);
        }
        if (given.flags.contains(loner) && given.size) {
            throw bad_arguments(given.flags.at(loner).name + " cannot be used with SIZE");
        }
    }
}

std::string instead_of(std::string_view value) {
    return value.empty() ? ", but none was given" : ", not " + in_quotes(value);
}

format read_format(std::string_view value) {
    std::string names;
    for (const format& known : formats) {
        if (known.name == value) {
            return known;
        }
        names += (names.empty() ? "" : ", ") + std::string(known.name);
    }
    throw bad_arguments("--format takes one of " + names + instead_of(value));
}

int read_class(std::string_view value) {
    if (const std::optional<int> number = parse_number(value, std::numeric_limits<int>::max())) {
        return *number;
    }
    throw bad_arguments("--class takes a whole number from 1 to the number of distinct boards" +
                        instead_of(value));
}

int read_size(std::string_view value, const query& asked) {
    if (const std::optional<int> size = parse_number(value, asked.largest_size())) {
        return *size;
    }
    throw bad_arguments(std::string(asked.steps ? "with --steps, " : "") +
                        (asked.dominate ? "with --dominate, " : "") +
                        not_a_size(value, asked.largest_size()));
}

}  // namespace

options parse_options(std::span<const std::string_view> arguments) {
    const given_arguments given = gather(arguments);
    refuse_bad_mixes(given);

    const auto has = [&given](flag which) { return given.flags.contains(which); };
    options chosen;
    chosen.all = has(flag::all);
    chosen.count = has(flag::count);
    chosen.distinct = has(flag::distinct);
    chosen.dominate = has(flag::dominate);
    chosen.first = has(flag::first);
    chosen.help = has(flag::help);
    chosen.steps = has(flag::steps);
    chosen.table = has(flag::table);
    chosen.version = has(flag::version);
    if (has(flag::format)) {
        chosen.print_as = read_format(given.flags.at(flag::format).value);
    }
    if (has(flag::class_k)) {
        chosen.class_number = read_class(given.flags.at(flag::class_k).value);
    }
    if (given.size) {
        chosen.size = read_size(*given.size, chosen);
    }
    return chosen;
}

}  // namespace queens::cli
