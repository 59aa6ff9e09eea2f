// A macro replaces its name everywhere, in these headers too, and the errors never say so.
// There is no #pragma once, so that this is checked again for each header that includes it.

#ifdef emit
#error \
    "`emit` is a macro, as in Qt: include queens first, or build with -DQT_NO_EMIT and use Q_EMIT"
#endif

#ifdef N
#error \
    "`N` is a macro: write `constexpr int N = 8;` in its place, or define it after including queens"
#endif
