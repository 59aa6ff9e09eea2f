#include "program.hpp"

#include <cerrno>
#include <ostream>

#include "input/input.hpp"
#include "lookup/look_up.hpp"
#include "output/formats.hpp"
#include "output/listing.hpp"

namespace queens::cli {
namespace {

void show_boards(options chosen, const console& io) {
    if (chosen.size == 0) {
        chosen.size = ask_for_size(chosen, io);
    }
    const answer found = look_up(chosen);
    if (found.listed == mode::one_class && found.total == 0) {
        throw bad_arguments(no_such_class(chosen));
    }
    if (chosen.count) {
        io.out << found.total << '\n';
    } else {
        chosen.print_as.print(listing_of(chosen, found), io);
    }
}

void carry_out(const options& chosen, const console& io) {
    if (chosen.help) {
        print_help(io.out);
    } else if (chosen.version) {
        io.out << "queens " << QUEENS_VERSION << '\n';
    } else if (chosen.table) {
        print_summary(io.out);
    } else {
        show_boards(chosen, io);
    }
}

}  // namespace

int run(std::span<const std::string_view> arguments, const console& io) {
    errno = 0;  // so that flush_or_fail does not blame an older error
    try {
        carry_out(parse_options(arguments), io);
        flush_or_fail(io.out);
        return 0;
    } catch (const closed_pipe&) {
        return 1;
    } catch (const io_failure& failure) {
        io.err << "queens: " << failure.what() << '\n';
        return 1;
    } catch (const bad_arguments& failure) {
        io.err << "queens: " << failure.what() << '\n';
        print_usage(io.err);
        return 2;
    }
}

}  // namespace queens::cli
