print(wend.view_size())
