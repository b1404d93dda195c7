"""The HTML templates, in which all text is escaped."""

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from mvclust._utils.tex import plain


def template(name: str) -> Template:
    environment = Environment(
        loader=PackageLoader("mvclust.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["plain"] = plain
    return environment.get_template(name)
