//! Each language's words: in its sources, and in its runtime's messages.

pub(crate) struct Vocabulary {
    pub name: &'static str,
    /// The usual one first.
    pub extensions: &'static [&'static str],
    /// Parted by spaces; less those that every language has.
    pub keywords: &'static str,
    /// Ways to read and to print, parted by commas, and their tokens by spaces.
    pub uses: [&'static str; 2],
    /// Words, parted by spaces, one of which any whole program has.
    pub program_signs: &'static str,
    /// Ways to open a file, token by token.
    pub redirects: &'static [&'static str],
    /// Ways to make a system call for each line printed.
    pub flushes: &'static [&'static str],
    /// Words, parted by spaces, on a line that names another file.
    pub imports: &'static str,
    /// The extensions that such a file may have.
    pub parts: &'static [&'static str],
    /// Names, parted by spaces, that can write or delete files, start processes
    /// or use the network; and those that can if they are called.
    pub effects: &'static str,
    pub effect_calls: &'static str,
    pub signs: Signs,
}

/// What shows in its runtime's messages.
pub(crate) struct Signs {
    /// On the line that gives the cause, if that comes before the stack.
    pub cause: &'static [&'static str],
    pub assertion: &'static [&'static str],
    pub out_of_memory: &'static [&'static str],
    pub out_of_stack: &'static [&'static str],
    pub out_of_bounds: &'static [&'static str],
    /// On a line from its launcher or its library.
    pub noise: &'static [&'static str],
}

impl Signs {
    const NONE: Self = Self {
        cause: &[],
        assertion: &[],
        out_of_memory: &[],
        out_of_stack: &[],
        out_of_bounds: &[],
        noise: &[],
    };
}

const C_KEYWORDS: &str = "auto bool case char class const constexpr default \
    define delete do double enum float include inline int long namespace new \
    nullptr operator private public short signed sizeof static struct switch \
    template this typedef typename unsigned using void";

const C_PARTS: &[&str] = &[
    "h", "hpp", "hh", "hxx", "inc", "inl", "ipp", "tpp", "c", "cpp", "cc",
    "cxx",
];

const C_EFFECTS: &str = "ofstream filebuf filesystem asm __asm __asm__ fstream \
    dlsym syscall posix_spawn CreateFile CreateFileA CreateProcess DeleteFile \
    DeleteFileA ShellExecute WinExec";

const C_EFFECT_CALLS: &str = "fopen fopen_s freopen freopen_s _wfopen fdopen \
    open _open creat rename unlink _unlink rmdir mkdir truncate chmod \
    system _wsystem popen _popen fork vfork execl execlp execv execve execvp \
    socket";

const JVM_EFFECTS: &str = "FileWriter RandomAccessFile Files FileChannel \
    FileHandler ProcessBuilder getRuntime Socket ServerSocket DatagramSocket \
    SocketChannel HttpClient URL URI InetAddress forName loadLibrary Desktop";

const JVM_EFFECT_CALLS: &str =
    "File FileOutputStream PrintWriter PrintStream Formatter";

pub static JAVA: Vocabulary = Vocabulary {
    name: "Java",
    extensions: &["java"],
    keywords: "abstract boolean byte case catch char class default do double \
        enum extends final finally float implements import instanceof int \
        interface long new null package private protected public short static \
        super switch this throw throws try var void",
    uses: [
        "new Scanner, new BufferedReader, new StreamTokenizer",
        "System . out . println, System . out . printf, System . out . print, \
         new BufferedWriter, new PrintWriter",
    ],
    program_signs: "main",
    redirects: &[
        "System . setIn (",
        "new FileReader (",
        "new FileInputStream (",
        "new File (",
    ],
    flushes: &[
        ". flush (",
        "System . out . println (",
        "System . out . printf (",
        "System . out . print (",
    ],
    imports: "",
    parts: &[],
    effects: JVM_EFFECTS,
    effect_calls: JVM_EFFECT_CALLS,
    signs: Signs {
        cause: &["Exception in thread", "Caused by: "],
        assertion: &["AssertionError"],
        out_of_memory: &["OutOfMemoryError"],
        out_of_stack: &["StackOverflowError"],
        out_of_bounds: &["IndexOutOfBounds"],
        noise: &[
            "Picked up ",
            "\tat java.",
            "\tat jdk.",
            "\tat sun.",
            "\tat versus_.",
        ],
    },
};

pub static PYTHON: Vocabulary = Vocabulary {
    name: "Python",
    extensions: &["py"],
    keywords: "and as assert class def del elif except False finally from \
        global import in is lambda None nonlocal not or pass raise True try \
        with yield",
    uses: [
        "input (, stdin . readline, stdin . read, stdin . buffer",
        "print (, stdout . write",
    ],
    program_signs: "print stdout",
    redirects: &["open ("],
    flushes: &["flush = True", ". flush ("],
    imports: "import __import__ import_module __all__",
    parts: &["py"],
    effects: "__import__ shutil subprocess socket urlopen write_text \
        write_bytes tofile savetxt savez memmap",
    effect_calls: "open exec",
    signs: Signs {
        assertion: &["AssertionError"],
        out_of_memory: &["MemoryError"],
        out_of_stack: &["RecursionError"],
        out_of_bounds: &["IndexError"],
        ..Signs::NONE
    },
};

pub static C: Vocabulary = Vocabulary {
    name: "C",
    extensions: &["c"],
    keywords: C_KEYWORDS,
    uses: [
        "scanf (, getchar (, fgets (, fread (",
        "printf (, puts (, putchar (",
    ],
    program_signs: "main",
    redirects: &["freopen (", "fopen ("],
    flushes: &["fflush ("],
    imports: "include define",
    parts: C_PARTS,
    effects: C_EFFECTS,
    effect_calls: C_EFFECT_CALLS,
    signs: Signs::NONE,
};

pub static CPP: Vocabulary = Vocabulary {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    keywords: C_KEYWORDS,
    uses: [
        "cin >, scanf (, getline (, getchar (, sync_with_stdio (",
        "cout <, printf (, puts (, endl",
    ],
    program_signs: "main",
    redirects: &["freopen (", "fopen (", "ifstream"],
    flushes: &["endl", "fflush (", ". flush ("],
    imports: "include define",
    parts: C_PARTS,
    effects: C_EFFECTS,
    effect_calls: C_EFFECT_CALLS,
    signs: Signs {
        cause: &["terminate called", "libc++abi: terminating"],
        assertion: &["Assertion `", "Assertion failed"],
        out_of_memory: &["std::bad_alloc"],
        out_of_bounds: &["out_of_range"],
        noise: &["from versus_call.cpp"],
        ..Signs::NONE
    },
};

pub static RUST: Vocabulary = Vocabulary {
    name: "Rust",
    extensions: &["rs"],
    keywords: "as const crate dyn enum fn impl in let loop match mod move mut \
        pub ref self Self static struct super trait type unsafe use where",
    uses: ["read_line (, read_to_string (", "println !, BufWriter"],
    program_signs: "main",
    redirects: &["File : : open ("],
    flushes: &["println !"],
    imports: "mod include",
    parts: &["rs"],
    effects: "fs net Command",
    effect_calls: "",
    signs: Signs {
        cause: &["panicked"],
        assertion: &["assertion failed", "assertion `"],
        out_of_memory: &["memory allocation of"],
        out_of_stack: &["overflowed its stack"],
        out_of_bounds: &["out of bounds"],
        noise: &["RUST_BACKTRACE"],
    },
};

pub static JAVASCRIPT: Vocabulary = SCRIPT;

pub static TYPESCRIPT: Vocabulary = Vocabulary {
    name: "TypeScript",
    extensions: &["ts", "mts", "cts"],
    imports: "",
    parts: &[],
    ..SCRIPT
};

const SCRIPT: Vocabulary = Vocabulary {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    keywords: "async await case catch class const default delete do export \
        extends finally function import in instanceof let new null of static \
        super switch this throw try typeof undefined var yield",
    uses: [
        "readFileSync (, createInterface (",
        "console . log, stdout . write",
    ],
    program_signs: "log stdout",
    redirects: &["readFileSync ("],
    flushes: &["console . log ("],
    imports: "require import from",
    parts: &["js", "mjs", "cjs"],
    effects: "writeFile writeFileSync appendFile appendFileSync \
        createWriteStream rmSync rmdirSync unlink unlinkSync mkdirSync \
        renameSync execSync spawnSync createConnection",
    effect_calls: "fetch",
    signs: Signs {
        out_of_memory: &[
            "heap out of memory",
            "Array buffer allocation failed",
        ],
        out_of_stack: &["Maximum call stack size"],
        noise: &[
            "(node:",
            "at node:",
            "Node.js v",
            "versus_call.js",
            "versus_stdin.js",
        ],
        ..Signs::NONE
    },
};

pub static KOTLIN: Vocabulary = Vocabulary {
    name: "Kotlin",
    extensions: &["kt"],
    keywords: "as catch class companion const data do finally fun import in \
        interface is lateinit null object override package private super this \
        throw try val var when",
    uses: [
        "readln (, readLine (, Scanner (, BufferedReader (, StreamTokenizer (",
        "println (, print (, BufferedWriter (",
    ],
    program_signs: "main",
    redirects: &[
        "System . setIn (",
        "FileReader (",
        "FileInputStream (",
        "File (",
    ],
    flushes: &[". flush (", "println ("],
    imports: "",
    parts: &[],
    effects: JVM_EFFECTS,
    effect_calls: JVM_EFFECT_CALLS,
    signs: Signs { noise: &["\tat kotlin.", "VM warning: "], ..Signs::NONE },
};
