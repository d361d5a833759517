"""Templates compiled once in a process, and not again for each language and each server."""

import jinja2

_compile, _compiled = jinja2.Environment.compile, {}


def _compile_once(environment, *template):
    if template not in _compiled:
        _compiled[template] = _compile(environment, *template)
    return _compiled[template]


def share_templates():
    jinja2.Environment.compile = _compile_once
