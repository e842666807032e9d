-- What the sandbox offers, and nothing else.
stds.norn = {
  read_globals = {
    "assert", "error", "import", "ipairs", "next", "pairs", "select", "tonumber", "tostring", "type", "unpack",
    math = { fields = { "abs", "ceil", "floor", "huge", "max", "min", "sqrt" } },
    string = { fields = { "contains", "format", "len", "lower", "rep", "sub", "upper" } },
    table = { fields = { "concat", "insert", "remove", "sort", "unpack" } },
  },
  globals = { "game", "party" },
}
std = "norn"
self = false
max_line_length = 150

-- The annotations declare functions without using their arguments.
files["docs/editor"] = { globals = { "import" }, unused_args = false, max_line_length = false }
