# An R package is built from its own folder alone, so this copies the core into src/bundled.
# pkgbuild, and so remotes and devtools, run it from this folder before they build.

bundled <- "src/bundled"
unlink(bundled, recursive = TRUE)

bundle <- function(from, files, into) {
  targets <- file.path(bundled, into, files)
  for (folder in unique(dirname(targets))) {
    dir.create(folder, recursive = TRUE, showWarnings = FALSE)
  }
  stopifnot(file.copy(file.path(from, files), targets))
}

files_in <- function(from, folder, pattern = "[.][ch]pp$") {
  file.path(folder, list.files(file.path(from, folder), pattern, recursive = TRUE))
}

# CRAN has no package with these headers: BH leaves out Boost.PFR.
headers_with <- function(header, packages) {
  prefixes <- c(
    Sys.getenv(c("FARRIER_TOOLCHAIN", "CONDA_PREFIX")),
    Sys.glob("~/.cache/farrier/toolchain-*"),
    "/opt/homebrew",
    "/usr/local",
    "/usr"
  )
  folders <- file.path(prefixes[nzchar(prefixes)], "include")
  found <- folders[file.exists(file.path(folders, header))]
  if (length(found) == 0) {
    stop(header, " was not found. Install ", packages, ", or set FARRIER_TOOLCHAIN to its prefix.")
  }
  found[1]
}

for (folder in c("include", "src", "host")) {
  bundle("../core", files_in("../core", folder), ".")
}
json <- headers_with("nlohmann/json.hpp", "nlohmann-json3-dev (Debian) or nlohmann_json (conda-forge)")
bundle(json, files_in(json, "nlohmann"), "vendor")
boost <- headers_with(
  "boost/pfr/core_name.hpp",
  "Boost 1.84 or later, such as conda-forge's libboost-headers"
)
bundle(boost, c("boost/pfr.hpp", files_in(boost, "boost/pfr")), "vendor")

# R forbids a package to silence its compiler's warnings.
for (header in file.path(bundled, files_in(bundled, "vendor"))) {
  lines <- readLines(header)
  writeLines(
    grep("^\\s*#\\s*pragma (GCC|clang) diagnostic ignored", lines, invert = TRUE, value = TRUE),
    header
  )
}

schema <- readBin("../core/schema.json", "raw", file.size("../core/schema.json"))
writeLines(paste0(as.integer(schema), ","), file.path(bundled, "schema.inc"))
version <- read.dcf("DESCRIPTION", "Version")

# One unit for each folder of the core compiles several times faster than one for each file.
sources <- files_in(bundled, "src", "[.]cpp$")
units <- split(sources, sub("^src/([^/]+).*", "\\1", sources))
for (source in files_in(bundled, "host/native", "[.]cpp$")) {
  units[[paste0("host_", sub("[.]cpp$", "", basename(source)))]] <- source
}
for (name in names(units)) {
  lines <- c(sprintf('#define FARRIER_VERSION "%s"', version), sprintf('#include "%s"', units[[name]]))
  writeLines(lines, file.path(bundled, paste0(name, ".cpp")))
}
