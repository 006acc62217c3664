// What C++ adds to probes.h. A container is known by what it can do, since none is declared yet.
void *operator new[](size_t bytes) { return carpet_malloc(bytes); }
void operator delete[](void *) noexcept {}
void operator delete[](void *, size_t) noexcept {}

// A map is indexed by other things.
template <class T, class = decltype(*(T *) 0 + 1L), class = decltype(-*(T *) 0)>
T carpet_keeping(int slot, const T &index, int) { return carpet_keep(slot, index), index; }
template <class T> const T &carpet_keeping(int, const T &key, long) { return key; }
#define carpet_keep(slot, index) carpet_keeping(slot, index, 0)

template <class T> struct carpet_kind { enum { is = 0 }; };
template <class T> struct carpet_kind<const T> : carpet_kind<T> {};
#define carpet_is(T, kind) template <> struct carpet_kind<T> { enum { is = kind }; };
carpet_is(bool, 'b') carpet_is(char, 'c') carpet_is(signed char, 'c') carpet_is(unsigned char, 'c')
carpet_is(short, 'i') carpet_is(int, 'i') carpet_is(unsigned, 'i') carpet_is(long, 'i')
carpet_is(unsigned long, 'i') carpet_is(long long, 'i') carpet_is(unsigned long long, 'i')
carpet_is(float, 'f') carpet_is(double, 'f')

// Of the overloads that fit a value, the one with the highest rank is taken.
template <int N> struct carpet_rank : carpet_rank<N - 1> {};
template <> struct carpet_rank<0> {};
#define carpet_tell0(x) carpet_show(x, 0, carpet_rank<3>())

template <class T> void carpet_show(const T &value, int, carpet_rank<0>) {
  carpet_cell((const char *) &value, sizeof value, carpet_kind<T>::is);
}

template <class T> void carpet_many(T first, long count, const void *at, int level) {
  if (level > 1) return carpet_put("null");
  long from = carpet_opened();
  carpet_put("[");
  for (long i = 0; i < count && i < carpet_most(level); i++) {
    if (i) carpet_put(",");
    long start = carpet_length;
    carpet_show(first[i], level + 1, carpet_rank<3>());
    if (carpet_text[start] == '[' && count > CARPET_SIDE) count = CARPET_SIDE;
  }
  carpet_put("]");
  carpet_closed(from, at, sizeof first[0] + 256);
}

template <class T> void carpet_behind(T *at, long bytes, int level) {
  if (carpet_kind<T>::is != 0) return carpet_line_of((const char *) at, bytes, sizeof *at, carpet_kind<T>::is, level);
  long count = carpet_items((const char *) at, bytes, sizeof *at);
  if (count) carpet_many(at, count, at, level);
  else carpet_put("null");
}

template <class T, class = decltype(sizeof(T))> void carpet_show(T *const &at, int level, carpet_rank<1>) { carpet_behind(at, 0, level); }
template <class T, size_t N> void carpet_show(const T (&all)[N], int level, carpet_rank<2>) { carpet_behind(all, sizeof all, level); }

template <class T> auto carpet_show(const T &all, int level, carpet_rank<2>) -> decltype(void(all.begin()[all.size()])) {
  carpet_many(all.begin(), all.size(), &all, level);
}

template <class T> auto carpet_show(const T &text, int level, carpet_rank<3>) -> decltype(carpet_quoted(text.c_str(), 0)) {
  // A string in a vector may be moved. One in a variable stays, and is the same through a reference.
  long from = level ? 0 : carpet_opened();
  carpet_quoted(text.c_str(), text.size() < carpet_most(0) ? text.size() : carpet_most(0));
  if (!level) carpet_closed(from, &text, 's');
}

template <class T> auto carpet_show(const T &stream, int, carpet_rank<3>) -> decltype(void(stream.str().c_str())) {
  carpet_show(stream.str(), 1, carpet_rank<3>());
}
