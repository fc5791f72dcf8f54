package store

import (
	"errors"
	"io/fs"
	"syscall/js"

	"github.com/qmaze/qmaze/internal/say"
)

// database is the Storage that web/site/files/storage.js keeps in IndexedDB. Its
// methods block until the browser answers, so calling one from a JavaScript callback
// would deadlock.
type database struct{ js.Value }

// UserStorage returns the Storage that the browser keeps for this site. The function qmazeStorage,
// in storage.js, opens the one at a place; program is as for placeOf. With an error comes an
// empty Memory.
func UserStorage(program string) (Storage, error) {
	storage, err := await(js.Global().Call("qmazeStorage", placeOf(program)))
	if err != nil {
		return Memory{}, err
	}
	return database{storage}, nil
}

// await blocks until a JavaScript promise settles, and returns its value or its error.
func await(promise js.Value) (js.Value, error) {
	settled := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0].Index(0) // the list of outcomes has one, for our one promise
		return nil
	})
	defer settle.Release()
	// allSettled never rejects, so one callback serves for both outcomes.
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", settle)
	outcome := <-settled
	if outcome.Get("status").String() == "rejected" {
		exception := outcome.Get("reason")
		return js.Undefined(), errorFor(exception.Get("name").String())
	}
	return outcome.Get("value"), nil
}

// errorFor turns the name of a JavaScript exception into a Go error.
func errorFor(name string) error {
	switch name {
	case "NotFoundError":
		return fs.ErrNotExist
	case "ConstraintError":
		return fs.ErrExist
	case "PageClosing": // storage.js's own, and no standard name
		return ErrClosing
	case "QuotaExceededError":
		return errors.New(say.Text("the browser's storage is full"))
	case "TimeoutError":
		return errors.New(say.Text("the browser's storage does not answer"))
	default:
		return errors.New(say.Text("the browser's storage is switched off or broken: %s", name))
	}
}

// Get implements Storage.
func (d database) Get(key string) (string, error) {
	text, err := await(d.Call("get", key))
	if err != nil {
		return "", err
	}
	return text.String(), nil
}

// Put implements Storage.
func (d database) Put(key, text string) error {
	_, err := await(d.Call("put", key, text))
	return err
}

// Rename implements Storage.
func (d database) Rename(from, to string) error {
	_, err := await(d.Call("rename", from, to))
	return err
}

// Delete implements Storage.
func (d database) Delete(key string) error {
	_, err := await(d.Call("delete", key))
	return err
}

// Keys implements Storage.
func (d database) Keys() ([]string, error) {
	list, err := await(d.Call("keys"))
	if err != nil {
		return nil, err
	}
	keys := make([]string, list.Length())
	for i := range keys {
		keys[i] = list.Index(i).String()
	}
	return keys, nil
}
