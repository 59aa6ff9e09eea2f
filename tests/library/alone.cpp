// Compiled once for each header, with that header alone in front of it.

#if defined(_GLIBCXX_IOSTREAM) || defined(_GLIBCXX_OSTREAM) || defined(_GLIBCXX_ISTREAM) || \
    defined(_LIBCPP_OSTREAM)
#ifndef MAY_INCLUDE_STREAMS
#error "the library must include no streams"
#endif
#endif
