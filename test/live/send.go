package live

// Send makes a call of the API that has a JSON body, such as a PUT to "/api/v1/account/password".
func (s Session) Send(method, path, body string) error {
	return s.call(method, path, body, &struct{}{})
}
