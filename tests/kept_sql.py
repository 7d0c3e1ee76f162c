"""Compiled SQL that outlasts a test. Otherwise each server compiles every statement anew."""

from sqlalchemy import create_engine


class _ByKindOfDatabase(dict):
    """SQLAlchemy's keys begin with the dialect, of which each engine has an instance of its own."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


_compiled = _ByKindOfDatabase()


def engine_with_kept_sql(url, **settings):
    engine = create_engine(url, **settings)
    engine.update_execution_options(compiled_cache=_compiled)
    return engine
