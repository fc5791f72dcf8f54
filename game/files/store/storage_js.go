package store

import (
	"errors"
	"io/fs"
	"syscall/js"
)

// database is the Storage that web/site/files/storage.js keeps in IndexedDB. Its
// methods wait for the browser, so they must not be called from a callback.
type database struct{ js.Value }

// UserStorage returns the visitor's own Storage.
func UserStorage() (Storage, error) {
	storage, err := await(js.Global().Call("qmazeStorage", version))
	if err != nil {
		return Memory{}, err
	}
	return database{storage}, nil
}

// await waits for a promise.
func await(promise js.Value) (js.Value, error) {
	settled := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0].Index(0)
		return nil
	})
	defer settle.Release()
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", settle)
	outcome := <-settled
	if outcome.Get("status").String() == "rejected" {
		return js.Undefined(), refusal(outcome.Get("reason").Get("name").String())
	}
	return outcome.Get("value"), nil
}

// refusal is the error for an exception of some name.
func refusal(name string) error {
	switch name {
	case "NotFoundError":
		return fs.ErrNotExist
	case "ConstraintError":
		return fs.ErrExist
	case "PageClosing":
		return ErrClosing
	case "QuotaExceededError":
		return errors.New("the browser's storage is full")
	case "TimeoutError":
		return errors.New("the browser's storage does not answer")
	default:
		return errors.New("the browser's storage is switched off or broken: " + name)
	}
}

func (d database) Get(key string) (string, error) {
	text, err := await(d.Call("get", key))
	if err != nil {
		return "", err
	}
	return text.String(), nil
}

func (d database) Put(key, text string) error {
	_, err := await(d.Call("put", key, text))
	return err
}

func (d database) Rename(from, to string) error {
	_, err := await(d.Call("rename", from, to))
	return err
}

func (d database) Delete(key string) error {
	_, err := await(d.Call("delete", key))
	return err
}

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
