local opening = {}

function opening:run()
  game:start_quest("the-hunt")
end

return opening
