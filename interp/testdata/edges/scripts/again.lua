return { run = function() game:play_next("again") end }
