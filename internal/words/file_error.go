package words

// FileError is a fault in a file. Its text begins with the file's name.
type FileError struct {
	Name string
	Err  error
}

// InFile returns a [FileError].
func InFile(name string, err error) error { return &FileError{Name: name, Err: err} }

func (e *FileError) Error() string { return e.Name + ": " + e.Err.Error() }

// Unwrap returns the fault.
func (e *FileError) Unwrap() error { return e.Err }
