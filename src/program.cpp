#include "program.hpp"

#include <cerrno>
#include <ostream>

#include "failure.hpp"
#include "help.hpp"
#include "listing.hpp"
#include "options.hpp"
#include "prompt.hpp"
#include "summary.hpp"

namespace queens::cli {
namespace {

void carry_out(options chosen, const console& io) {
    if (chosen.help) {
        print_help(io.out);
    } else if (chosen.version) {
        io.out << "queens " << QUEENS_VERSION << '\n';
    } else if (chosen.table) {
        print_summary(io.out);
    } else {
        if (chosen.size == 0) {
            chosen.size = ask_for_size(chosen, io);
        }
        if (chosen.count) {
            io.out << count_of(chosen) << '\n';
        } else {
            chosen.print_as.print(listing_of(chosen), io);
        }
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
