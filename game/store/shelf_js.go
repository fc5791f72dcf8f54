package store

import (
	"errors"
	"io/fs"
	"strings"
	"syscall/js"
)

const keyPrefix = "qmaze/" + version + "/"

// localStorage is a Shelf in the browser. Setting an item is atomic.
type localStorage struct{}

// UserShelf returns the visitor's own Shelf.
func UserShelf() (Shelf, error) { return localStorage{}, nil }

// call turns the exceptions of a full or blocked storage into errors.
func (localStorage) call(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if thrown, ok := recover().(js.Error); ok {
			err = errors.New("the browser's storage is full or switched off: " + thrown.Get("name").String())
		}
	}()
	// Even reading the property can throw, and only a call's throw is caught.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	return storage.Call(method, args...), nil
}

func (s localStorage) Get(key string) (string, error) {
	text, err := s.call("getItem", keyPrefix+key)
	if err == nil && text.IsNull() {
		err = fs.ErrNotExist
	}
	return text.String(), err
}

func (s localStorage) Put(key, text string) error {
	_, err := s.call("setItem", keyPrefix+key, text)
	return err
}

func (s localStorage) Rename(from, to string) error {
	text, err := s.Get(from)
	if err == nil {
		err = s.Put(to, text)
	}
	if err == nil {
		err = s.Delete(from)
	}
	return err
}

func (s localStorage) Delete(key string) error {
	_, err := s.call("removeItem", keyPrefix+key)
	return err
}

func (s localStorage) Keys() (keys []string, err error) {
	for i := 0; ; i++ {
		name, err := s.call("key", i)
		if err != nil || name.IsNull() {
			return keys, err
		}
		if key, ours := strings.CutPrefix(name.String(), keyPrefix); ours {
			keys = append(keys, key)
		}
	}
}
