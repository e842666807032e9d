-- Once a unique item is found, its rows give a silver tripod.
local once = {}

function once:table_result(result)
  if game:entry("item", result.entry) then
    game:replace(result.entry, "tripod")
  end
end

return once
