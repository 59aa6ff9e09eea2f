#include "text.hpp"

#include <ostream>

namespace queens::cli {

void print_text(const listing& shown, const std::vector<std::string>& blocks, std::ostream& out) {
    const char* between = "";
    const auto print = [&](const std::string& text, const char* end) {
        if (!text.empty()) {
            out << between << text << end;
            between = "\n";
        }
    };
    print(shown.headline, "\n");
    for (const std::string& block : blocks) {
        print(block, "");
    }
    print(shown.total, "\n");
}

}  // namespace queens::cli
