version: "2"
run:
  build-tags: [sweeps, browsers]
linters:
  enable: [errorlint, gocritic, misspell, nilerr, revive, unconvert, unparam]
  settings:
    errcheck:
      # Closing a file that was only read, and writing to a buffer or the terminal.
      exclude-functions:
        - (*os.File).Close
        - (io/fs.File).Close
        - (net.Listener).Close
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - os.RemoveAll
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [color, colors]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
