import pytest


@pytest.fixture(autouse=True)
def asked_for(request):
    if not request.config.getoption("--install"):
        pytest.skip("installing packages takes a minute or two: add --install")
