import { output, run } from "./lib/shell.mjs";
import { useToolchain } from "./lib/toolchain.mjs";

useToolchain();
const sources = output("git", ["ls-files", "--cached", "--others", "--exclude-standard", "*.cpp", "*.hpp"]);
run("clang-format", ["-i", ...sources.trim().split("\n")]);
run("ruff", ["format", "tests"]);
run("biome", ["check", "--write"]);
