"""Pages and sockets. They see only views and send only commands; they hold no rules."""

from pydantic import BaseModel

# FastAPI declares dozens of models that only `/openapi.json` uses. Built now, they take 1.4 MB.
BaseModel.model_config["defer_build"] = True
import fastapi  # noqa: E402, F401

del BaseModel.model_config["defer_build"]
