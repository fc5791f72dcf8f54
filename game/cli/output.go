//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/internal/atomicfile"
)

// anyEnding stands, among an output's kinds, for every ending that is not listed. An ending is
// the extension of a file's name, such as ".csv".
const anyEnding = ""

// output is a file that a flag asks a command to write.
type output struct {
	// flag is the flag's name, for messages.
	flag string
	// name is empty if the flag was not given.
	name fileName
	// kinds has, for each ending that the name may have, the kind of file that is written. A
	// kind can recognise an existing file as one of its own.
	kinds map[string]fileKind
	// needsForce protects an existing file even if it is of the right kind. It is set,
	// unless --force is given, for files that may hold work which cannot be made again.
	needsForce bool
	// updatesLoaded is whether the command read this very file, as the same kind of
	// thing. Only then may an input be written to.
	updatesLoaded bool
}

func pictureOutput(name fileName) output {
	kinds := map[string]fileKind{".svg": svgKind, ".png": pngKind}
	return output{flag: "--picture", name: name, kinds: kinds}
}

// checkOutputs finds out, before any long work, whether files can be written without
// replacing one of the command's inputs, each other, or anything else of value.
func checkOutputs(outputs []output, inputs ...string) error {
	var taken []string
	for _, input := range inputs {
		if exists(input) { // an input may be the name of a built-in level, and no file
			taken = append(taken, input)
		}
	}
	for _, out := range outputs {
		path := string(out.name)
		if path == "" {
			continue
		}
		if slices.ContainsFunc(taken, func(other string) bool { return sameFile(path, other) }) {
			return fmt.Errorf("cannot write %s: this command already uses that file for something else", path)
		}
		if err := checkWritable(path); err != nil {
			return cannotWrite(out.name, err)
		}
		if err := out.checkNothingIsLost(); err != nil {
			return err
		}
		taken = append(taken, path)
	}
	return nil
}

// checkWritable returns why a file cannot be written, or nil. It leaves the file as it is.
func checkWritable(path string) error {
	const writePermissions = 0o222
	if os.IsPathSeparator(path[len(path)-1]) {
		return errors.New("that names a folder; add a file's name")
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		// Only its folder matters, which is tried below.
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is a folder or a device, not a file")
	case info.Mode().Perm()&writePermissions == 0:
		return errors.New("it is read-only")
	}

	path, err = followLinks(path)
	if err != nil {
		return err
	}
	// The sure test of a folder is to make a temporary file in it.
	probe, err := atomicfile.Beside(path)
	if err != nil {
		return err
	}
	closeErr := probe.Close()
	removeErr := os.Remove(probe.Name())
	return errors.Join(closeErr, removeErr)
}

// kind returns what the output is, going by the ending of its name.
func (o output) kind() (fileKind, error) {
	if kind, listed := o.kinds[ending(o.name)]; listed {
		return kind, nil
	}
	if kind, listed := o.kinds[anyEnding]; listed {
		return kind, nil
	}
	if ending(o.name) == filmEnding {
		return fileKind{}, fmt.Errorf("%s %s: a film is the story of one run, so only %[3]s train --picture makes one, and %[3]s check of a trace", o.flag, o.name, commandName())
	}
	endings := slices.Sorted(maps.Keys(o.kinds))
	return fileKind{}, fmt.Errorf("%s %s: the name must end in %s", o.flag, o.name, strings.Join(endings, " or "))
}

// checkNothingIsLost refuses to replace a file of another kind, or one that needs --force.
func (o output) checkNothingIsLost() error {
	kind, err := o.kind()
	if err != nil {
		return err
	}
	if !hasContent(string(o.name)) {
		return nil
	}
	file, err := os.Open(string(o.name))
	if err != nil {
		return cannotWrite(o.name, err)
	}
	defer file.Close()
	if !kind.matches(file) {
		return fmt.Errorf("%s %s: that file is not %s, and would be lost; choose another name", o.flag, o.name, kind.description)
	}
	if o.needsForce {
		return fmt.Errorf("%s %s: that file already exists; choose another name, or add --force to replace it", o.flag, o.name)
	}
	return nil
}

// hasContent reports whether a file exists and is not empty.
func hasContent(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0
}

// writeOutput replaces a file whole, or leaves it as it was. If the name is empty it
// does nothing, and does not call encode. A PNG is marked as this program's (see signPNG),
// so that a later command knows that it may replace it.
func writeOutput(name fileName, encode func() ([]byte, error)) error {
	if name == "" {
		return nil
	}
	data, err := encode()
	if err != nil {
		return cannotWrite(name, err)
	}
	// An atomic write would replace a symbolic link, and not the file that it leads to.
	path, err := followLinks(string(name))
	if err != nil {
		return cannotWrite(name, err)
	}
	if err := atomicfile.Write(path, signPNG(data)); err != nil {
		return cannotWrite(name, err)
	}
	return nil
}

func writePicture(name fileName, board picture.Picture) error {
	return writeOutput(name, func() ([]byte, error) { return board.Encode(ending(name)) })
}

func cannotWrite(name fileName, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // its path is a temporary file's, which would only confuse
	}
	return fmt.Errorf("cannot write %s: %w", name, err)
}
