"""Takes in the pub's picture, and gives it to the pages."""

from fastapi import HTTPException, Request, Response

from spuddle.web.routing import OWNER, ROOM, TheServer, raw_body, router

for_the_room = router(ROOM, public=True)
for_the_owner = router(OWNER, public=True)


@for_the_room.get("/pub-picture.webp", response_class=Response)
async def picture(server: TheServer) -> Response:
    if not (webp := server.picture.webp):
        raise HTTPException(404, "The pub has no picture.")
    # It is compressed already, and naming an encoding stops the loop from doing so again.
    return Response(webp, media_type="image/webp", headers={"Content-Encoding": "identity"})


@for_the_owner.put("/api/pub-picture", status_code=204, openapi_extra=raw_body("image/*"))
async def replace_picture(request: Request, server: TheServer) -> None:
    upload = await request.body()
    await server.off_the_loop(request, lambda: server.picture.replace(upload))
    server.renew_invitation()


@for_the_owner.delete("/api/pub-picture", status_code=204)
async def remove_picture(request: Request, server: TheServer) -> None:
    await server.off_the_loop(request, server.picture.remove)
    server.renew_invitation()
